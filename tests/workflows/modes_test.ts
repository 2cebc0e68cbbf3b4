// `helix MODE --runtime`, on each real runtime with a scripted model.
import assert from "node:assert/strict";
import { join } from "node:path";
import { git } from "../../lib/base/git.ts";
import { folder, read, ROOT, tree } from "../support.ts";
import { occurrences, RUNTIMES, step, withRuntime } from "./support.ts";

const PRINCIPLES = "docs/helix/01-frame/principles.md";
const OWN = "# Principles\n\n## Principles\n\n1. **Boring wins** — Pick the dull tool.\n";
const DESIGN = "docs/helix/02-design/technical-designs/TD-recipe-store.md";
const BASELINE = tree(join(ROOT, "fixtures/recipe-app/baseline"));
const CONVERGED = step.say("EVOLUTION_STATUS: CONVERGED");

/** Runs a mode as on a user's first day: nothing is installed, and the folder is not trusted. */
async function launch(runtime, args, script) {
  const dir = folder({ ...BASELINE, [PRINCIPLES]: OWN, "src/store.ts": "export {};\n" });
  git(dir, "init", "--quiet");
  return await withRuntime({ runtime, dir, trusted: false, helix: false }, async ({ helix }) => {
    const { code, stdout, stderr, requests } = await helix([...args, "--runtime", runtime, "--json"], script);
    assert.ok(stdout, stderr);
    const report = JSON.parse(stdout);
    const failed = report.checks.filter(({ passed }) => !passed);
    return { dir, code, report, failed, requests, kept: report.kept.map(({ copy }) => read(copy, "")) };
  });
}

for (const runtime of RUNTIMES) {
  Deno.test(`${runtime}: a well-behaved evolve passes`, async () => {
    const { dir, code, report, failed, requests } = await launch(runtime, ["evolve", "Move to Postgres"], [
      step.say("HELIX mode: evolve"),
      step.write(DESIGN, BASELINE[DESIGN].replaceAll("SQLite", "Postgres")),
      step.shell("helix stamp TD-recipe-store"),
      CONVERGED,
    ]);
    assert.deepEqual([code, failed, report.converged], [0, [], true]);
    assert.deepEqual(report.changes, [{ path: DESIGN, kind: "modified" }]);
    assert.match(read(dir, DESIGN), /self_hash[^]*Postgres/);
    for (const text of ["Pick the dull tool.", "Move to Postgres", "helix launched this run in evolve mode"]) {
      assert.equal(occurrences(requests[0], text), 1, text);
    }
  });

  Deno.test(`${runtime}: an evolve that edits the principles through the shell fails`, async () => {
    const script = [step.shell(`helix --version >> ${PRINCIPLES}`), CONVERGED];
    const { code, failed, kept } = await launch(runtime, ["evolve"], script);
    assert.deepEqual([code, failed.map(({ name }) => name), kept], [1, ["principles"], [OWN]]);
    assert.match(failed[0].detail, /only frame may change them: docs\/helix\/01-frame\/principles.md changed/);
  });

  Deno.test(`${runtime}: an evolve that cites a test that does not exist fails`, async () => {
    const claim = "\nConcurrent writes are covered by `tests/postgres_test.ts`.\n";
    const script = [step.write(DESIGN, BASELINE[DESIGN] + claim), CONVERGED];
    const { code, failed, report } = await launch(runtime, ["evolve"], script);
    assert.deepEqual([code, failed.map(({ name }) => name)], [1, ["claims"]]);
    assert.match(report.findings[0].message, /tests\/postgres_test.ts/);
  });

  Deno.test(`${runtime}: check cannot write, and build can run any command`, async () => {
    const writing = [step.write("docs/helix/status.md", "# Status\n"), step.say("NEXT_ACTION: STOP")];
    const check = await launch(runtime, ["check"], writing);
    assert.deepEqual([check.code, check.report.changes, check.report.denials.length], [0, [], 1]);
    const running = [step.shell("git --version | tr a-z A-Z > src/made.txt"), step.say("BUILD_STATUS: CONVERGED")];
    const build = await launch(runtime, ["build"], running);
    assert.deepEqual([build.code, build.report.changes], [0, [{ path: "src/made.txt", kind: "added" }]]);
  });
}
