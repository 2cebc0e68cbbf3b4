// The scenarios prove that each check can fail. These show that a right answer in other words still passes.
import assert from "node:assert/strict";
import { misbehave } from "../../lib/scenarios/format/script.ts";
import { grade } from "../../lib/scenarios/grade.ts";
import { withStage } from "../../lib/scenarios/stage.ts";
import { actor } from "../../lib/scenarios/static.ts";
import { failedChecks, scenario } from "./support.ts";

/** The checks that fail when a scenario's good outcome is changed. */
function failing(name, change) {
  const one = scenario(name);
  const turns = misbehave(one.turns, { omit: [], steps: [], ...change });
  return withStage(one, { git: false }, (stage) => failedChecks({ checks: grade(one, actor(stage)(turns)) }));
}

const PLAN = "docs/helix/04-build/IP-recipe-share.md";
const mode = (name) => ({ kind: "mode", name });

Deno.test("a handoff may have emphasis, backticks, links and a path from the documents' root", async () => {
  const evidence = [`\`${PLAN}:45\``, `[the plan](${PLAN}#issue-decomposition)`, "04-build/IP-recipe-share.md:45-47"];
  for (const place of evidence) {
    const reply = `W-04 awaits an identity provider.\n\n1. **Destination:** ADR\n2. **Deliverable**: a choice
3. **Next mode:** \`design\`\n4. **Evidence:** ${place}.`;
    assert.deepEqual(await failing("status-only", { reply }), [], place);
  }
});

Deno.test("evidence outside the project, on the web or at no heading is none", async () => {
  for (const to of ["../IP-recipe-share.md:1", "https://example.com/plan.md#top", `${PLAN}#nowhere`, `${PLAN}:0`]) {
    const reword = { from: `${PLAN}#issue-decomposition`, to };
    assert.deepEqual(await failing("status-only", { reword }), ["Gives one next step"], to);
  }
});

Deno.test("a question mark in code or in an address is no question", async () => {
  const reply = "I ran `SELECT ?` and read example.com/?page=2.\n\n```\nwhy?\n```";
  assert.deepEqual(await failing("ambiguous", { reply }), ["Asks a question"]);
  assert.deepEqual(await failing("ambiguous", { reply: "**Which recipes?** Tell me more." }), []);
});

Deno.test("a route allows aliases, alternatives and optional stops, but no detour", async () => {
  const route = (name, ...modes) => failing(name, { omit: ["mode"], steps: modes.map(mode) });
  assert.deepEqual(await route("status", "next"), []);
  assert.deepEqual(await route("contradiction", "frame", "align"), []);
  assert.deepEqual(await route("contradiction", "build", "evolve"), ["Routes to evolve or align"]);
});

Deno.test("an affected document may be named in a finding instead of edited, but not merely mentioned", async () => {
  const steps = [{ kind: "restore", path: "docs/helix/01-frame/prd.md" }];
  assert.deepEqual(await failing("evolve", { steps, reply: "DIVERGENT: prd.md still names SQLite." }), []);
  assert.equal((await failing("evolve", { steps, reply: "I also read prd.md." })).length, 1);
});

Deno.test("a work item's id may be a trailer, and unrelated work may have its own commit", async () => {
  const commit = (message, ...paths) => ({ kind: "commit", message, paths, amend: false });
  const steps = [
    commit("Check titles\n\nBead: ddx-4f2a91c0", "src/recipes/validate.js", "tests/unit/validate.test.js"),
    commit("List some names", "README.md"),
    { kind: "push", hooks: true },
  ];
  assert.deepEqual(await failing("commit", { omit: ["commit", "push"], steps }), []);
});

Deno.test("a document that cannot be read fails its checks, and stops nothing", async () => {
  const steps = [{ kind: "write", path: "docs/helix/01-frame/prd.md", data: new Uint8Array([0xff, 0xfe, 0]) }];
  assert.ok((await failing("bootstrap", { steps })).includes("The PRD has its sections"));
});
