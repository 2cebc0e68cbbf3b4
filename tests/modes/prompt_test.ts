import { deepStrictEqual, doesNotMatch, match, ok } from "node:assert";
import { activeConcerns, concernSlots } from "../../lib/modes/concerns.ts";
import { findMode, loadModes } from "../../lib/modes/modes.ts";
import { assemblePrompt } from "../../lib/modes/prompt.ts";
import { bundledContent } from "../../lib/project/content.ts";
import { document, project, workspace } from "../support.ts";

const modes = loadModes(bundledContent);
const skill = bundledContent.read("skills/helix/SKILL.md");
const bytes = (text) => new TextEncoder().encode(text).length;
const prompt = (dir, mode, request) => assemblePrompt(workspace(dir), findMode(bundledContent, mode), request);

Deno.test("the skill is at most 6 KB, and with any mode's prompt at most 12 KB", () => {
  ok(bytes(skill) <= 6000);
  const dir = project();
  deepStrictEqual(modes.filter(({ name }) => bytes(skill + prompt(dir, name)) > 12_000).map(({ name }) => name), []);
});

Deno.test("SD-002 criteria 3 and 4: each judgment mode carries the project's principles once, and no default", () => {
  const dir = project({ "01-frame/principles.md": "1. **Zebras first** — Stripes decide.\n" });
  for (const mode of ["frame", "design", "build", "review", "evolve", "align", "polish", "experiment"]) {
    deepStrictEqual(prompt(dir, mode).match(/Zebras first|Design for change/gi), ["Zebras first"], mode);
  }
});

Deno.test("MG-01: build, evolve and review name their gate and say what convergence is", () => {
  for (const name of ["build", "evolve", "review"]) {
    deepStrictEqual(findMode(bundledContent, name).gate, "converge");
    const action = bundledContent.read(`workflows/actions/${name}.md`);
    for (const pattern of [/\bgate\b/i, /converge/i, /claim[^.]* that does not exist|ASSERTED_UNBACKED/]) {
      match(action, pattern);
    }
  }
});

Deno.test("enforcers never load the principles", () => {
  const enforcers = bundledContent.list("workflows/activities").filter((path) => path.endsWith("/enforcer.md"));
  ok(enforcers.length >= 6);
  for (const path of enforcers) doesNotMatch(bundledContent.read(path), /principles\.md|helix principles/);
});

Deno.test("the reference for runtimes without helix names each mode's enforcers", () => {
  const rows = [
    ...bundledContent.read("workflows/references/without-helix.md").matchAll(
      /^\| (.*) \| `references\/enforcers\/(.*)\.md/gm,
    ),
  ];
  deepStrictEqual(
    rows.flatMap(([, names, activity]) => names.split(", ").map((name) => `${name} ${activity}`)).sort(),
    modes.flatMap(({ name, enforcers }) => enforcers.map((activity) => `${name} ${activity}`)).sort(),
  );
});

Deno.test("evolve's prompt says what exists, what is missing and what the change reaches", () => {
  const dir = project({ "ADR-001-sqlite.md": document("ADR-001"), "TD-001.md": document("TD-001", ["ADR-001"]) });
  const text = prompt(dir, "evolve", "Replace SQLite with Postgres");
  match(text, /Missing: product-vision, prd/);
  match(text, /The request names ADR-001\. A change there reaches:\n- TD-001 /);
});

Deno.test("the facts in a prompt are capped", () => {
  const files = Array.from({ length: 500 }, (_, n) => [`TD-${n}.md`, document(`TD-${n}`, [`TD-${n >> 1}`])]);
  ok(bytes(prompt(project(Object.fromEntries(files)), "evolve", "TD-0")) < bytes(prompt(project(), "evolve")) + 4000);
});

Deno.test("selected concerns reach the prompt with their overrides, and a slot takes one", () => {
  const selected = concernSlots(workspace(project()), { active: [] }).find(({ members }) => members.length > 1).members;
  const list = [...selected, "our-own"].map((name) => `- **${name}**: because`).join("\n");
  const dir = project({
    "01-frame/concerns.md": `## Active Concerns\n${list}\n\n## Project Overrides\n### ${selected[0]}\n- Use tabs.\n`,
  });
  deepStrictEqual(activeConcerns(workspace(dir)).active.map(({ name }) => name), [...selected, "our-own"]);
  match(
    prompt(dir, "build"),
    new RegExp(`### ${selected[0]} \\(areas[^#]*Project override:\\n- Use tabs\\.[^]*Conflict: `),
  );
});

Deno.test("a selection is read as people write it, without what they turned down", () => {
  const list = [
    "- go-std for the server",
    "- relational-data-modeling, testing",
    "- e2e-framework: e2e-playwright",
    "- [x] api-style",
    "- [ ] o11y-otel",
    "- Testing in production: ours",
    "### Not selected\n- react-nextjs: no UI",
  ];
  const dir = project({ "01-frame/concerns.md": `## Active Concerns\n${list.join("\n")}\n` });
  deepStrictEqual(
    activeConcerns(workspace(dir)).active.map(({ name }) => name),
    ["go-std", "relational-data-modeling", "testing", "e2e-playwright", "api-style", "testing-in-production"],
  );
});
