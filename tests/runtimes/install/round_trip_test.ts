import { deepStrictEqual, ok } from "node:assert";
import * as fc from "fast-check";
import { bundledContent } from "../../../lib/project/content.ts";
import { findProject } from "../../../lib/project/project.ts";
import { install, uninstall } from "../../../lib/runtimes/install/install.ts";
import { projectSite } from "../../../lib/runtimes/install/site.ts";
import { RUNTIMES } from "../../../lib/runtimes/runtimes.ts";
import { everything, repository } from "../../cli/installed.ts";
import { read } from "../../support.ts";

/** A skill of a few files, which keeps each case quick. */
const content = { ...bundledContent, list: (folder) => folder === "skills/helix" ? bundledContent.list(folder) : [] };

const saved = (texts) =>
  fc.tuple(fc.constantFrom("", "\ufeff"), texts, fc.constantFrom("", "\n", "\n\n", " "), fc.constantFrom("\n", "\r\n"))
    .map(([mark, text, end, eol]) => mark + (text + end).replaceAll("\n", eol));
const some = (model) => fc.record(model, { requiredKeys: [] });
const groups = fc.array(fc.record({ hooks: fc.array(fc.record({ command: fc.string() }), { maxLength: 2 }) }), {
  maxLength: 2,
});
const data = some({ env: fc.jsonValue({ maxDepth: 2 }), hooks: some({ SessionStart: groups, PreToolUse: groups }) });
const settings = saved(fc.oneof(
  fc.tuple(data, fc.constantFrom(0, 2, 4, "\t")).map(([value, indent]) => JSON.stringify(value, null, indent)),
  fc.constantFrom("", "{ }", "{\n}", '{ "hooks": { "SessionStart": [\n\n] } }'),
));
const prose = saved(fc.array(fc.string({ unit: "grapheme" }), { maxLength: 4 }).map((lines) => lines.join("\n")));

const SETTINGS = [".claude/settings.json", ".claude/settings.local.json", ".codex/hooks.json", ".gemini/settings.json"];
const PROSE = [
  "AGENTS.md",
  "GEMINI.md",
  ".claude/.gitignore",
  ".claude/rules/helix.md",
  ".agents/skills/helix/SKILL.md",
];
const files = some(
  Object.fromEntries([...SETTINGS.map((path) => [path, settings]), ...PROSE.map((path) => [path, prose])]),
);
const runtimes = fc.shuffledSubarray([...RUNTIMES], { minLength: 1 });

Deno.test("installs, then uninstalls in any order, restore the tree to the byte", async () => {
  const property = fc.property(files, runtimes, runtimes, (files, adding, leavingFirst) => {
    const dir = repository(files);
    const before = everything(dir);
    const site = projectSite({ ...findProject(dir), content });
    for (const runtime of adding) install(site, [runtime], { force: true });
    deepStrictEqual(install(site, adding).edits, []);
    for (const { path } of adding.flatMap(({ project }) => project.hooks ?? [])) {
      ok(JSON.stringify(JSON.parse(read(dir, path)).hooks.SessionStart.at(-1)).includes("helix hook start"));
    }
    for (const leaving of [leavingFirst, adding]) uninstall(site, leaving);
    deepStrictEqual(everything(dir), before);
  });
  await fc.assert(property, { seed: 20270104, numRuns: 150 });
});
