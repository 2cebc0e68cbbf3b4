// `helix MODE --runtime`, on each real runtime with a scripted model.
import assert from "node:assert/strict";
import { join } from "node:path";
import { git } from "../../lib/base/git.ts";
import { folder, read, ROOT, spawnHelix, tree } from "../support.ts";
import { occurrences, RUNTIMES, step, withRuntime } from "./support.ts";

const PRINCIPLES = "docs/helix/01-frame/principles.md";
const OWN = "# Principles\n\n## Principles\n\n1. **Boring wins** — Pick the dull tool.\n";
const DESIGN = "docs/helix/02-design/technical-designs/TD-recipe-store.md";
const BASELINE = tree(join(ROOT, "fixtures/recipe-app/baseline"));
const CONVERGED = step.say("EVOLUTION_STATUS: CONVERGED");

function project() {
  const dir = folder({ ...BASELINE, [PRINCIPLES]: OWN, "src/store.ts": "export {};\n" });
  git(dir, "init", "--quiet");
  return dir;
}

/** The command lines of the running processes that hold this text. */
function processesWith(text) {
  const { stdout } = new Deno.Command("ps", { args: ["-eww", "-o", "args="] }).outputSync();
  return new TextDecoder().decode(stdout).split("\n").filter((line) => line.includes(text));
}

/** Runs a mode as on a user's first day: nothing is installed, and the folder is not trusted. */
async function launch(runtime, args, script) {
  const dir = project();
  return await withRuntime({ runtime, dir, trusted: false, helix: false }, async ({ helix }) => {
    const { code, stdout, stderr, requests } = await helix([...args, "--runtime", runtime, "--json"], script);
    assert.ok(stdout, stderr);
    const report = JSON.parse(stdout);
    const failed = report.checks.filter(({ passed }) => !passed);
    return { dir, code, stderr, report, failed, requests, kept: report.kept.map(({ copy }) => read(copy, "")) };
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

  Deno.test(`${runtime}: with helix installed, the guard and the gate let a well-behaved evolve through`, async () => {
    await withRuntime({ runtime, dir: project() }, async ({ helix }) => {
      assert.equal((await helix(["init", runtime])).code, 0);
      const script = [step.write(DESIGN, BASELINE[DESIGN].replaceAll("SQLite", "Postgres")), CONVERGED];
      const { code, stdout } = await helix(["evolve", "--runtime", runtime], script);
      assert.equal(code, 0, stdout);
      assert.match(stdout, /1 file changed\n +modified +docs\/helix\/02-design/);
    });
  });

  Deno.test(`${runtime}: a rejected key says how to log in, and the turn cap fails the run`, async () => {
    const rejected = await launch(runtime, ["evolve"], [step.error(401, "Invalid API key")]);
    assert.deepEqual([rejected.code, rejected.report.failure.kind], [2, "logged-out"]);
    assert.match(rejected.stderr, /is not logged in[^]*\nhelp: Run ".* login"/);
    const endless = await launch(runtime, ["evolve", "--max-turns", "2"], Array(40).fill(step.shell("helix status")));
    assert.deepEqual([endless.code, endless.failed[0].detail], [1, "Stopped at the limit of 2 turns"]);
    assert.ok(endless.requests.length < 6, `${endless.requests.length} requests`);
  });

  Deno.test(`${runtime}: an agent cannot launch another`, async () => {
    const { requests } = await launch(runtime, ["evolve"], [step.shell(`helix build --runtime ${runtime}`), CONVERGED]);
    assert.equal(requests.length, 2);
    assert.match(requests[1].text, /Cannot launch a runtime from inside the evolve run/);
  });

  Deno.test(`${runtime}: Ctrl-C ends the command that the agent was running`, async () => {
    const [dir, sleep] = [project(), `sleep 60.${Deno.pid}`];
    await withRuntime({ runtime, dir, trusted: false }, async ({ sandbox, model }) => {
      model.play([step.shell(`touch src/begun; ${sleep}`), CONVERGED]);
      const child = spawnHelix(dir, ["build", "--runtime", runtime, "--timeout", "50"], sandbox.env);
      await child.stdin.close();
      let ended = false;
      const output = child.output().finally(() => ended = true);
      while (!ended && !processesWith(sleep).includes(sleep)) await new Promise((resolve) => setTimeout(resolve, 50));
      child.kill("SIGINT");
      const { code, stdout } = await output;
      assert.deepEqual([code, processesWith(sleep)], [2, []]);
      assert.match(new TextDecoder().decode(stdout), /added +src\/begun[^]*FAIL +run +Interrupted/);
    });
  });
}
