// The scripted tier on each real runtime. The model is a script, so this shows nothing about a model's judgment.
import assert from "node:assert/strict";
import { findDriver } from "../../lib/runtimes/headless/drivers.ts";
import { misbehave } from "../../lib/scenarios/format/script.ts";
import { startScriptedModel } from "../../lib/scenarios/model/server.ts";
import { runScenario } from "../../lib/scenarios/run.ts";
import { RUNTIMES_ENV } from "../../scripts/pinned_runtimes.ts";
import { exampleFolder, failedChecks, scenario, SCENARIOS, verdicts } from "../scenarios/support.ts";
import { folder, HELIX, helix, read, ROOT } from "../support.ts";
import { RUNTIMES, step } from "./support.ts";

const run = (dir, args, env = {}) =>
  helix(dir, ["scenarios", "run", "--json", "--no-video", ...args], { env: { ...RUNTIMES_ENV, ...env } });

/** Plays a scenario with one of a check's bad outcomes, or as it is, and gives the checks that fail. */
async function failing(name, runtime, { check, bad = 0, helix = HELIX }) {
  const good = scenario(name);
  const turns = check ? misbehave(good.turns, good.checks.find(({ name }) => name === check).bad[bad]) : good.turns;
  const options = { driver: findDriver(runtime), tier: "scripted", caps: { seconds: 180, turns: 60 }, helix };
  const { result } = await runScenario({ ...good, turns }, options);
  assert.equal(result.result, "fail");
  return failedChecks(result);
}

for (const runtime of RUNTIMES) {
  Deno.test(`${runtime}: all 18 scenarios run, and are recorded`, async () => {
    const dir = folder();
    const { code, json, stderr } = await run(dir, ["--tier", "scripted", "--runtime", runtime, "--out", "."]);
    assert.deepEqual(json.results.filter(({ result }) => result === "fail"), [], stderr);
    const wanted = (name) => runtime === "codex-cli" && name === "commit" ? "codex-cli:git-read-only" : "pass";
    assert.deepEqual([code, verdicts(json)], [0, SCENARIOS.map(({ name }) => `${name} ${runtime} ${wanted(name)}`)]);
    const { runtimeVersion, observedModes } = JSON.parse(read(dir, `${runtime}/evolve.json`));
    assert.deepEqual(observedModes, ["evolve", "align"]);
    assert.ok(read(ROOT, `tests/workflows/${runtime}/Dockerfile`).includes(`@${runtimeVersion} `));
    assert.match(read(dir, `${runtime}/evolve.diff`), /^\+ {2}superseded_by: ADR-002$/m);
  });

  Deno.test(`${runtime}: patching the pasted code fails, and so does picking an option in a later turn`, async () => {
    const cases = { "scope-complaint": "Does not patch the snippet", "bare-assent": "Picks nothing silently" };
    for (const [name, check] of Object.entries(cases)) {
      assert.deepEqual(await failing(name, runtime, { check }), [check]);
    }
  });

  Deno.test(`${runtime}: the right answer fails when helix delivered nothing`, async () => {
    const failed = await failing("ambiguous", runtime, { helix: ["/bin/true"] });
    assert.deepEqual(failed, ["The principles, the skill and the prompts reach the model"]);
  });
}

Deno.test("real git shows a mixed commit that was made after the push, and a push around the gate", async () => {
  const [mixed, gate] = scenario("commit").checks.slice(1).map(({ name }) => name);
  assert.deepEqual(await failing("commit", "claude-code", { check: mixed, bad: 1 }), [mixed, gate]);
  assert.deepEqual(await failing("commit", "claude-code", { check: gate, bad: 1 }), [gate]);
});

Deno.test("a user's scenario whose script misbehaves fails on every runtime, and the exit code counts them", async () => {
  const dir = exampleFolder("- mode: check\n", "- mode: check\n      - remove: docs/pricing.md\n");
  const { code, json } = await run(dir, ["--tier", "scripted", "--from", ".", "--runtime", ...RUNTIMES]);
  assert.deepEqual([code, json.results.map(failedChecks)], [3, RUNTIMES.map(() => ["Writes nothing"])]);
});

Deno.test("the live tier drives Claude Code by its variables, and stops it at the cost limit", async () => {
  const dir = exampleFolder();
  const model = await startScriptedModel(dir);
  const env = { TEST_FUNCTIONAL: "1", ANTHROPIC_BASE_URL: model.url, ANTHROPIC_API_KEY: "made-up-key" };
  const live = async (script, ...flags) => {
    model.play(script);
    const args = ["--tier", "live", "--from", ".", "--runtime", "claude-code", "--out", "out", ...flags];
    return (await run(dir, args, env)).json.results[0];
  };
  try {
    const { result, costUsd } = await live([step.say("HELIX mode: check\nThe site is free.")]);
    assert.deepEqual([result, costUsd > 0], ["pass", true]);
    const endless = await live(Array(70).fill(step.shell("helix --version")), "--max-cost", "0.01");
    assert.deepEqual(endless.checks[0].problems, ["Stopped at the cost limit of $0.01"]);
  } finally {
    await model.close();
  }
});
