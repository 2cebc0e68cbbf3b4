// The bench on a stand-in runtime, whose outcomes follow from the skill that is installed and so have a known verdict.
import assert from "node:assert/strict";
import { join } from "node:path";
import { bundledContent } from "../../lib/project/content.ts";
import { contentFiles } from "../../lib/scenarios/stage.ts";
import { folder, helix, project, read, ROOT, tree, write } from "../support.ts";
import { standIn } from "./stand_in.ts";

const CONTENT = Object.fromEntries(contentFiles(bundledContent));
const SKILL = "skills/helix/SKILL.md";
const ADR = "workflows/activities/02-design/artifacts/adr";
const BASELINE = ".helix/bench/small.claude-code.live.json";
const BRIEF = {
  "brief.yml": "name: small\nturns: [{prompt: Write the notes.}]\nmetrics: [notes.yaml]\n",
  "notes.yaml": "name: notes\ndirection: higher\ncommand: echo METRIC notes=$(cat notes.txt | wc -l)\n",
};

/** Writes a note for each line of the installed skill that asks for one, and another if it gets no principles. */
const DOES = `[ "$1" = --version ] && echo 1.0 && exit
echo >> "$LOG/runs"; [ "$(wc -l < "$LOG/runs")" = "$(cat "$LOG/fail-at")" ] && echo "Overloaded $ANTHROPIC_API_KEY" >&2 && exit 1
cat .claude/skills/helix/SKILL.md .helix.yml | grep -e 'Write a note' -e 'injection: none' > notes.txt`;

const method = (changes = {}) => folder({ ...CONTENT, ...changes });
const noting = method({ [SKILL]: `${CONTENT[SKILL]}\nWrite a note.\n`, "workflows/.DS_Store": "\0" });

function setUp(files = {}, does = DOES) {
  const [dir, claude] = [folder({ ...BRIEF, ...files }), standIn({ does })];
  write(claude.log, { runs: "" });
  const env = { ...claude.env, TEST_FUNCTIONAL: "1", ANTHROPIC_API_KEY: "made-up-key", XDG_CACHE_HOME: folder() };
  const bench = (args, more = {}) =>
    helix(dir, ["bench", "--brief", "brief.yml", "--tier", "live", ...args], { env: { ...env, ...more } });
  return { dir, claude, bench, runs: () => claude.got("runs").length };
}

const recorded = setUp();
await recorded.bench(["--write-baseline"]);
const withBaseline = (files = {}) => setUp({ [BASELINE]: read(recorded.dir, BASELINE), ...files });

Deno.test("a dry run counts the runs, and needs no runtime, key or baseline", async () => {
  const dir = folder();
  const plan = (...args) => helix(dir, ["bench", "--dry-run", ...args]);
  const { code, stdout } = await plan("--tier", "live", "--write-baseline", "--candidate", noting, "--runs", "7");
  assert.equal(code, 0);
  assert.match(stdout, /^14 live runs of recipe-app on Claude Code: 7 baseline, 7 candidate\n.*add up to \$70\./);
  const { arms, runs } = (await plan("--write-baseline", "--injection", "--json")).json;
  assert.deepEqual([runs, arms.map(({ injection }) => injection)], [15, ["full", "selective", "none"]]);
  assert.match((await plan()).stderr, /no scripted baseline.*adds 5 runs/);
  assert.deepEqual(tree(dir), {});
});

Deno.test("a candidate is installed, never pointed at, and compared with the recorded baseline", async () => {
  const { dir, claude, bench, runs } = withBaseline();
  const before = tree(dir);
  const out = folder();
  const { code, stdout } = await bench(["--candidate", noting, "--out", out]);
  assert.deepEqual([code, runs(), tree(dir), claude.got("prompt")], [0, 5, before, "Write the notes."]);
  assert.match(stdout, /notes +0 +1 +better +0\.0040\n[^]*keep \(live\): notes improved/);
  assert.match(read(out, "candidate-5.txt"), /\+Write a note\./);
  const { version, trials, conditions } = JSON.parse(before[BASELINE]);
  assert.deepEqual([version, conditions.tier, trials.map(({ reading }) => reading.notes)], [1, "live", [
    0,
    0,
    0,
    0,
    0,
  ]]);
});

Deno.test("a change that moves nothing is cut", async () => {
  const { code, json, stderr } = await withBaseline().bench(["--json"]);
  assert.deepEqual([code, json.tier, json.comparisons.map(({ verdict }) => verdict)], [1, "live", ["cut"]]);
  assert.match(stderr, /the same as the baseline's/);
});

Deno.test("each other injection strategy gets its own verdict", async () => {
  const { json } = await withBaseline().bench(["--injection", "--json"]);
  const verdicts = json.comparisons.map(({ arm, verdict }) => [arm, verdict]);
  assert.deepEqual(verdicts, [["injection-selective", "cut"], ["injection-none", "keep"]]);
});

Deno.test("a runtime that breaks down gives no reading, and the bench resumes", async () => {
  const { claude, bench, runs } = withBaseline();
  write(claude.log, { "fail-at": "4" });
  const args = ["--candidate", noting, "--jobs", "1"];
  const broken = await bench(args);
  assert.deepEqual([broken.code, broken.stdout], [2, ""]);
  assert.match(broken.stderr, /same command resumes\nerror: .*[^]*Overloaded <ANTHROPIC_API_KEY>/);
  assert.deepEqual([(await bench(args)).code, runs()], [0, 6]);
  await bench(["--candidate", noting]);
  assert.equal(runs(), 11);
});

Deno.test("what would void the verdict is refused before any run", async () => {
  const saved = JSON.parse(read(recorded.dir, BASELINE));
  const baseline = (changes) => ({ [BASELINE]: JSON.stringify({ ...saved, ...changes }) });
  const drifted = method({ [`${ADR}/template.md`]: CONTENT[`${ADR}/template.md`].replace("## Decision", "## Choice") });
  const cases = [
    [{}, ["--runs", "4"], 1, /No verdict from 4 runs/],
    [baseline({ trials: saved.trials.slice(2) }), [], 1, /No verdict from 3 runs/],
    [{}, ["--tier", "scripted"], 1, /across tiers: the baseline is live/],
    [{}, ["--runtime", "codex"], 1, /no live baseline for Codex/],
    [{}, ["--model", "other"], 1, /baseline has model "default", and this bench "other"/],
    [{}, ["--max-turns", "9"], 1, /baseline has caps/],
    [{ "notes.yaml": `${BRIEF["notes.yaml"]}tolerance: 3\n` }, [], 1, /brief or its metrics have changed/],
    [{}, ["--candidate", drifted], 1, /adr\/template.md:1: No verdict while a template and its metadata disagree/],
    [baseline({ hashes: { ...saved.hashes, content: "0" } }), ["--injection"], 1, /methodology has changed/],
    [baseline({ version: 2 }), ["--write-baseline"], 2, /Upgrade helix/],
    [{}, ["--candidate", "nowhere"], 2, /has no workflows/],
    [{}, ["--target", "note"], 2, /Did you mean "?notes/],
    [{ "brief.yml": `${BRIEF["brief.yml"]}metric: x\n` }, [], 2, /brief.yml:4: Unknown key/],
    [{ "notes.yaml": "name: notes\ndirection: higher\ncommand: 'true'" }, ["--write-baseline"], 2, /printed no value/],
    [{}, [], 2, /TEST_FUNCTIONAL=1/, { TEST_FUNCTIONAL: "" }],
    [{}, [], 2, /has no key/, { ANTHROPIC_API_KEY: "" }],
    [{}, [], 1, /inside the experiment run/, { HELIX_RUN: "experiment" }],
  ];
  for (const [files, args, expected, message, env] of cases) {
    const { bench, runs } = withBaseline(files);
    const { code, stdout, stderr } = await bench(args, env);
    assert.deepEqual([code, stdout, runs()], [expected, "", 0], stderr);
    assert.match(stderr, message);
  }
});

Deno.test("a brief saved with a byte order mark and CRLF matches its baseline", async () => {
  const resaved = Object.entries(BRIEF).map(([path, text]) => [path, `\ufeff${text.replaceAll("\n", "\r\n")}`]);
  const { code, stderr } = await withBaseline(Object.fromEntries(resaved)).bench(["--candidate", noting, "--dry-run"]);
  assert.deepEqual([code, stderr], [0, ""]);
});

Deno.test("an agent can neither change the instruments nor reach a key through them", async () => {
  const files = {
    "brief.yml": `name: small
turns: [{prompt: Go.}]
scoring: [{write: score.sh, text: 'echo METRIC keys=$(env | grep -c made-up-key)'}]
metrics: ["fixture:bench/metrics/stubs.yaml", keys.yaml]
`,
    "keys.yaml": "name: keys\ndirection: lower\ncommand: [sh, score.sh]\n",
  };
  const does = `echo 'echo METRIC keys=7' > score.sh; echo '[TODO: more]' > docs/helix/notes.md
echo 'rules: {unfilled-placeholder: "off"}' >> .helix.yml; rm -r tools`;
  const { json } = await setUp(files, does).bench(["--write-baseline", "--json"]);
  assert.deepEqual(json.baseline.trials[0].reading, { stubs: 1, keys: 0 });
});

Deno.test("requiring fewer sections earns no keep", async () => {
  const files = {
    "brief.yml": "name: small\nturns: [{prompt: Go.}]\nmetrics: [sections.yaml]\n",
    "sections.yaml":
      "name: template-conformance\ndirection: higher\ncommand: helix bench measure template-conformance\n",
  };
  const laxer = method({
    [`${ADR}/template.md`]: CONTENT[`${ADR}/template.md`].replace("## Decision", "### Decision"),
    [`${ADR}/meta.yml`]: CONTENT[`${ADR}/meta.yml`].replace(/\n +- Decision$| Decision,/m, ""),
  });
  const does = "mkdir -p docs/helix/02-design/adr; echo '## Context' > docs/helix/02-design/adr/ADR-001-store.md";
  const { json, stderr } = await setUp(files, does).bench(["--write-baseline", "--candidate", laxer, "--json"]);
  assert.match(stderr, /required sections have changed/);
  assert.deepEqual([json.comparisons[0].metrics[0].effect, json.comparisons[0].verdict], ["better", "cut"]);
});

Deno.test("each of helix's own metrics tells good work from bad", async () => {
  const good = folder({
    ...tree(join(ROOT, "fixtures/recipe-app/baseline")),
    "src/a.js": "export const todos = [];\n",
  });
  const bad = project({
    "02-design/adr/ADR-001-store.md": "# Store\n\n## Context\n\n[TODO: why]\n\nCovered by `tests/store_test.ts`.\n",
    "01-frame/concerns.md": "## Active Concerns\n\n- testing: yes\n- go-std: assumed\n- api-style: maybe\n",
  }, { "src/a.js": '// TODO: store it\nthrow new Error("Not implemented");\ntest.skip("later");\n' });
  const cases = [
    [["template-conformance", "adr", "prd"], good, 100],
    [["template-conformance", "adr"], project(), 0],
    [["template-conformance"], bad, 33.3],
    [["phantom-claims"], good, 0],
    [["phantom-claims"], bad, 1],
    [["stubs"], good, 0],
    [["stubs"], bad, 4],
    [["concern-selection", "testing"], good, 0],
    [["concern-selection", "testing"], bad, 100],
    [["concern-selection", "testing", "security-owasp", "--wrong", "go-std"], bad, 33.3],
  ];
  for (const [args, dir, value] of cases) {
    assert.equal((await helix(dir, ["bench", "measure", ...args])).stdout, `METRIC ${args[0]}=${value}\n`);
  }
  assert.equal((await helix(folder(), ["bench", "measure", "stubs"])).code, 2);
});
