import assert from "node:assert/strict";
import { join } from "node:path";
import { walk } from "../../lib/base/files.ts";
import { checkEdges } from "../../lib/checks/expectations/edges.ts";
import { checkFrontmatter } from "../../lib/checks/expectations/frontmatter.ts";
import { checkOrphans } from "../../lib/checks/expectations/orphans.ts";
import { verifyProject } from "../../lib/checks/verify.ts";
import { loadDocuments } from "../../lib/documents/load.ts";
import { loadModes } from "../../lib/modes/modes.ts";
import { bundledContent } from "../../lib/project/content.ts";
import { CHECK_KINDS } from "../../lib/scenarios/checks/kinds.ts";
import { bundledSources } from "../../lib/scenarios/format/sources.ts";
import { withStage } from "../../lib/scenarios/stage.ts";
import { actor } from "../../lib/scenarios/static.ts";
import { read, ROOT } from "../support.ts";
import { scenario, SCENARIOS } from "./support.ts";

const expectation = (name) => bundledSources.file(`fixture:expectations/${name}`);

Deno.test("there are five seeds of 30 to 50 words", () => {
  const seeds = bundledSources.folder("fixture:seed");
  const names = ["ambiguous", "change-request", "contradiction", "intent", "mechanical-prompts"];
  assert.deepEqual([...seeds.keys()], names.map((name) => `${name}.txt`));
  for (const [name, text] of seeds) {
    const words = text.trim().split(/\s+/).length;
    assert.ok(words >= 30 && words <= 50, `${name} has ${words} words`);
  }
});

Deno.test("the five baseline documents meet their expectations, and verify finds no fault", () =>
  withStage({ start: bundledSources.folder("fixture:baseline"), stamp: true }, { git: false }, ({ workspace }) => {
    const loaded = loadDocuments(workspace);
    const fields = expectation("frontmatter-fields.yml");
    assert.equal(loaded.documents.length, 5);
    assert.deepEqual([
      ...loaded.documents.flatMap(({ path }) => checkFrontmatter({ path, text: read(workspace.dir, path) }, fields)),
      ...checkEdges(loaded, expectation("edges.txt")),
      ...checkOrphans(walk(workspace.dir), expectation("allowed-paths.txt")),
      ...verifyProject(workspace).all.filter(({ severity }) => severity !== "note"),
    ], []);
  }));

Deno.test("no good outcome leaves an error for verify to find", async () => {
  for (const one of SCENARIOS) {
    await withStage(one, { git: false }, (stage) => {
      const errors = verifyProject(actor(stage)(one.turns).workspace).all.filter(({ severity }) =>
        severity === "error"
      );
      assert.deepEqual(errors, [], one.name);
    });
  }
});

Deno.test("the list of expected modes is that of the methodology", () => {
  const listed = expectation("expected-modes.txt").text.trim().split("\n");
  assert.deepEqual(listed.sort(), loadModes(bundledContent).map(({ name }) => name).sort());
});

Deno.test("there are 18 scenarios, 13 of them core, each with its expected mode in the fixture", () => {
  assert.deepEqual(SCENARIOS.map(({ id }) => Number(id.slice(4))), Array.from({ length: 18 }, (_, index) => index + 1));
  assert.equal(SCENARIOS.filter(({ core }) => core).length, 13);
  for (const { name, path } of SCENARIOS) assert.ok(read(ROOT, path).includes(`${name}/expected-mode.txt`), name);
  assert.equal(scenario("non-match").turns.filter(({ fresh, graded }) => fresh && graded).length, 8);
});

Deno.test("every kind of check is proven by a scenario, and is in the manual", () => {
  const used = new Set(SCENARIOS.flatMap(({ checks }) => checks.map(({ kind }) => kind)));
  assert.deepEqual([...used].sort(), Object.keys(CHECK_KINDS).sort());
  const table = read(ROOT, "docs/scenarios.md").split("| Check |")[1];
  assert.deepEqual([...used].filter((kind) => !table.includes(`\`${kind}\``)), []);
});

Deno.test("each runtime has a tape or a procedure for every scenario, and none for a scenario that is gone", () => {
  const names = SCENARIOS.map(({ name }) => name).sort();
  const named = (runtime, pattern) =>
    walk(join(ROOT, "tests/workflows", runtime)).flatMap((path) => pattern.exec(path)?.[1] ?? []).sort();
  for (const runtime of ["claude-code", "codex-cli", "copilot-cli", "ddx"]) {
    assert.deepEqual(named(runtime, /(.*)\.tape$/), names);
  }
  assert.deepEqual(named("genie", /test-procedure-(.*)\.md/), names);
  assert.deepEqual(named("copilot-cli", /test-procedure-(.*)\.md/), ["derive", "evolve", "implementation-plan"]);
});
