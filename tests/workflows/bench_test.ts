// `helix bench` on real runtimes. The model is scripted, so each right verdict is known.
import assert from "node:assert/strict";
import { measure } from "../../lib/modes/metrics.ts";
import { bundledContent } from "../../lib/project/content.ts";
import { BUNDLED_BRIEF, loadBrief } from "../../lib/scenarios/bench/brief.ts";
import { bundledSources } from "../../lib/scenarios/format/sources.ts";
import { contentFiles } from "../../lib/scenarios/stage.ts";
import { RUNTIMES_ENV } from "../../scripts/pinned_runtimes.ts";
import { folder, helix } from "../support.ts";
import "./support.ts";

const CONTENT = Object.fromEntries(contentFiles(bundledContent));

async function bench(dir, ...args) {
  const result = await helix(dir, ["bench", "--json", ...args], { env: RUNTIMES_ENV });
  assert.ok(result.stdout, result.stderr);
  return result.json;
}

/** A brief whose scripted model leaves one stub, unless a variant removes it. */
function briefed(variants) {
  return folder({
    "brief.yml": `name: stub
start: [{copy: "fixture:bench/start"}]
turns:
  - {prompt: Get ready., good: [{skill: helix}, {mode: design}]}
  - {prompt: Write it., good: [{write: src/app.js, text: "// TODO\\n"}]}
variants: [{${variants}, steps: [{write: src/app.js, text: "export {};\\n"}]}]
metrics: ["fixture:bench/metrics/stubs.yaml"]
`,
  });
}

const stubs = ({ trials }) => trials.map(({ reading }) => reading.stubs);

Deno.test("the bundled brief's good outcome scores full marks", async () => {
  const { baseline, tier } = await bench(folder(), "--write-baseline");
  const best = {
    "template-conformance": 100,
    "phantom-claims": 0,
    "concern-selection": 100,
    stubs: 0,
    build: 1,
    tests: 1,
  };
  assert.deepEqual([tier, baseline.trials.map(({ reading }) => reading)], ["scripted", Array(5).fill(best)]);
});

Deno.test("the build and the tests score nothing when they are absent or broken", async () => {
  const { metrics, scoring } = loadBrief(bundledSources, BUNDLED_BRIEF);
  const test = (body) => `require("node:test")("it works", () => { ${body} });`;
  const cases = [
    [{}, [0, 0]],
    [{ "src/a.js": "let a;", "src/deep/b.js": "let (", "a.test.js": test("") }, [0, 1]],
    [{ "src/a.js": "let a;", "a.test.js": test(""), "b.test.js": test("throw 1") }, [1, 0]],
  ];
  const both = metrics.filter(({ name }) => ["build", "tests"].includes(name));
  for (const [files, expected] of cases) {
    const dir = folder({ ...files, ...Object.fromEntries(scoring) });
    assert.deepEqual(await Promise.all(both.map((metric) => measure(metric, dir, 60))), expected);
  }
});

// The scenarios cover every runtime. Ten runs on each would show no more.
Deno.test("a candidate's skill and prompts both reach the model, and its gain is kept", async () => {
  const added = (path, line) => ({ [path]: `${CONTENT[path]}\n${line}\n` });
  const candidate = folder({
    ...CONTENT,
    ...added("skills/helix/SKILL.md", "Finish every file."),
    ...added("workflows/actions/design.md", "Leave nothing for later."),
  });
  const dir = briefed("has: [Finish every file, Leave nothing for later]");
  const args = ["--brief", "brief.yml", "--runtime", "codex-cli", "--write-baseline", "--candidate", candidate];
  const { baseline, comparisons: [result] } = await bench(dir, ...args);
  assert.deepEqual([stubs(baseline), stubs(result), result.verdict], [[1, 1, 1, 1, 1], [0, 0, 0, 0, 0], "keep"]);
});

Deno.test("injection strategies differ in what reaches the model, and noise alone earns no keep", async () => {
  const dir = briefed("has: [Say only what is so], runs: [1, 2]");
  const { baseline, comparisons } = await bench(dir, "--brief", "brief.yml", "--write-baseline", "--injection");
  assert.deepEqual([baseline, ...comparisons].map(stubs), [[0, 0, 1, 1, 1], [0, 0, 1, 1, 1], [1, 1, 1, 1, 1]]);
  assert.deepEqual(comparisons.map(({ verdict }) => verdict), ["cut", "cut"]);
});
