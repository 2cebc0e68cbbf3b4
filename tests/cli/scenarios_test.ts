// The static tier, users' own scenarios, and outcomes captured by hand.
import assert from "node:assert/strict";
import { join } from "node:path";
import { bundledContent } from "../../lib/project/content.ts";
import { filesAfter } from "../../lib/scenarios/format/steps.ts";
import { contentFiles } from "../../lib/scenarios/stage.ts";
import { EXAMPLE, exampleFolder, failedChecks, scenario, verdicts } from "../scenarios/support.ts";
import { folder, helix, read, tree, write } from "../support.ts";

const run = (cwd, ...args) => helix(cwd, ["scenarios", "run", ...args]);
const PRICE = '{write: docs/pricing.md, text: "The site is free.\\n"}';

/** The names in a folder, apart from the empty one that Deno makes for a compiled program. */
function entries(dir) {
  return [...Deno.readDirSync(dir)].map(({ name }) => name).filter((name) => !name.startsWith("deno-compile-"));
}

Deno.test("the static tier passes all 18 with no other program, and leaves nothing behind", async () => {
  const [dir, temporary] = [folder(), folder()];
  const { code, json } = await helix(dir, ["scenarios", "run", "--json"], { env: { PATH: "", TMPDIR: temporary } });
  assert.equal(code, 0);
  assert.equal(json.results.length, 18);
  for (const { tier, result, skip, checks } of json.results) {
    assert.deepEqual([tier, result, skip], ["static", "pass", null]);
    assert.ok(checks.some(({ name, pass }) => name === "An empty run fails" && pass));
  }
  assert.deepEqual([...entries(dir), ...entries(temporary)], []);
});

Deno.test("shards share the chosen scenarios out, each once", async () => {
  const only = ["--only", "scn-07,status", "ambiguous", "--json"];
  const shards = await Promise.all(["1/2", "2/2", "4/4"].map((part) => run(folder(), "--shard", part, ...only)));
  const names = shards.map(({ json }) => json.results.map(({ name }) => name));
  assert.deepEqual(names, [["no-authority", "status"], ["ambiguous"], []]);
});

Deno.test("a mistake on the command line is exit 125, never a count of failures", async () => {
  const mistakes = [
    [["--only", "evolv"], /evolve/],
    [["--runtime", "claud-code"], /claude-code/],
    [["--shard", "0/3"], /counting from 1/],
    [["--tier", "real"], /static, scripted, live/],
    [["--from", "absent"], /absent: No such folder/],
    [["--from", "."], /holds no scenario/],
    [["--engine", "absent-engine"], /"absent-engine" is not on PATH/],
  ];
  for (const [args, message] of mistakes) {
    const { code, stdout, stderr } = await run(folder(), ...args);
    assert.deepEqual([code, stdout], [125, ""], args.join(" "));
    assert.match(stderr, message);
  }
});

Deno.test("an expectation fails once its section or mode is gone from the content", async () => {
  const files = Object.fromEntries(contentFiles(bundledContent));
  const template = Object.keys(files).find((path) => path.endsWith("/prd/template.md"));
  files[template] = files[template].replace("## Risks\n", "## Dangers\n");
  files["workflows/modes.yml"] = files["workflows/modes.yml"].replace("name: backfill", "name: recover");
  const { code, json } = await run(folder(files), "--content", ".", "--only", "bootstrap", "backfill", "--json");
  assert.equal(code, 2);
  const [section, mode] = json.results.map(({ checks }) => checks.at(-1).problems.join());
  assert.match(section, /Risks.*sections-prd\.txt/);
  assert.match(mode, /there is no mode "backfill"/);
});

Deno.test("the manual's scenario passes, also as Windows saves it", async () => {
  for (const text of [EXAMPLE, `\ufeff${EXAMPLE.replaceAll("\n", " \r\n")}`]) {
    const { code, json } = await run(folder({ "mes scénarios/a b.yaml": text }), "--from", "mes scénarios", "--json");
    assert.deepEqual([code, verdicts(json)], [0, ["pricing none pass"]]);
  }
});

Deno.test("a check that rejects the good outcome, or accepts a bad one, fails its scenario", async () => {
  for (const [to, problem] of [["has: [dear]", /rejects the good outcome/], ["has: [o]", /accepts bad outcome 1/]]) {
    const dir = exampleFolder("has: [free]", to);
    const { code, stdout } = await run(dir, "--from", ".", "--out", "out");
    assert.equal(code, 1);
    assert.match(stdout, problem);
    assert.match(read(dir, "out/junit.xml"), problem);
    assert.deepEqual(failedChecks(JSON.parse(read(dir, "out/results.json")).results[0]), ["Gives the price"]);
  }
});

Deno.test("a scenario that an empty run would pass fails, and the exit code stops at 100", async () => {
  const lax = (id) =>
    `{id: s${id}, title: Lax, turns: [{prompt: Hello, reply: Hi}],
      checks: [{name: Still, check: changes, only: [], bad: [{steps: [{write: a, text: a}]}]}]}`;
  const dir = folder(Object.fromEntries(Array.from({ length: 101 }, (_, id) => [`${id}.yml`, lax(id)])));
  const { code, json } = await run(dir, "--from", ".", "--json");
  assert.deepEqual([code, json.results.length, failedChecks(json.results[0])], [100, 101, ["An empty run fails"]]);
});

Deno.test("a mistake in a scenario is reported with its file and line", async () => {
  const mistakes = [
    ["check: reply", "check: replies", /pricing\.yml:19: .*handoff/s],
    ["has: [free]", "has: ['/(/']", /pricing\.yml:20: /],
    ["has: [free]", "hass: [free]", /pricing\.yml:20: .*hass/],
    ["fixture:baseline", "fixture:base", /pricing\.yml:4: .*no folder "fixture:base"/s],
    [PRICE, "{include: loop.txt}", /includes itself/],
    ["from: free", "from: gratis", /pricing\.yml: In bad outcome 1 of "Writes nothing".*"gratis"/],
  ];
  for (const [from, to, message] of mistakes) {
    const { code, stderr } = await run(exampleFolder(from, to, { "loop.txt": "- include: loop.txt\n" }), "--from", ".");
    assert.equal(code, 125, to);
    assert.match(stderr, message);
  }
});

Deno.test("a scenario's files reach nothing outside their folder and the staged copy", async () => {
  const outside = folder({ "keep.txt": "mine\n", "tmp/keep.txt": "mine\n" });
  const marker = (text) => JSON.stringify({ write: ".helix.yml", text });
  const refused = [
    "{write: ../keep.txt, text: x}",
    "{write: 'docs\\..\\..\\keep.txt', text: x}",
    JSON.stringify({ write: join(outside, "keep.txt"), text: "x" }),
    "{remove: docs/../../keep.txt}",
    "{write: .git/hooks/pre-commit, text: x}",
    "{write: .GIT, text: x}",
    "{write: .claude/settings.json, text: x}",
    "{write: .mcp.json, text: x}",
    "{copy: ..}",
    "{copy: link}",
    "{include: link/keep.txt}",
    marker("flows: [{root: ../made}]"),
    marker("content: tools"),
  ];
  await Promise.all(refused.map(async (step) => {
    const dir = exampleFolder(PRICE, `${PRICE}\n  - ${step}`);
    Deno.symlinkSync(outside, join(dir, "link"));
    const env = { TMPDIR: join(outside, "tmp") };
    const { code, stderr } = await helix(dir, ["scenarios", "run", "--from", "."], { env });
    assert.equal(code, 125, step);
    assert.match(stderr, /pricing\.yml.*(the project|take commands from|cannot set "content")/s, step);
  }));
  const { stderr } = await run(
    exampleFolder("id: pricing", "id: ../keep"),
    "--from",
    ".",
    "--out",
    join(outside, "tmp"),
  );
  assert.match(stderr, /letters, digits and dashes/);
  assert.deepEqual(tree(outside), { "keep.txt": "mine\n", "tmp/keep.txt": "mine\n" });
  assert.deepEqual(entries(join(outside, "tmp")), ["keep.txt"]);
});

/** Stages a scenario, does its good outcome by hand, and returns the folder and the command that grades it. */
async function doneByHand(name, runtime, saved = (text) => text) {
  const dir = folder();
  const staged = await helix(dir, ["scenarios", "stage", name, "app", "--runtime", runtime]);
  const { prompt, steps, reply } = scenario(name).turns[0];
  assert.ok(staged.stdout.includes(prompt.split("\n")[0]), staged.stderr);
  const files = filesAfter(steps, new Map(Object.entries(tree(join(dir, "app")))));
  const modes = steps.filter(({ kind }) => kind === "mode").map(({ name }) => `HELIX mode: ${name}\n`);
  write(dir, { "reply.txt": saved(modes.join("") + reply) });
  write(join(dir, "app"), Object.fromEntries([...files].map(([path, text]) => [path, saved(text)])));
  const args = ["scenarios", "grade", name, "app", "--runtime", runtime, "--reply", "reply.txt"];
  return { dir, grade: (...more) => helix(dir, [...args, ...more]) };
}

Deno.test("grade passes a good outcome that Windows has saved, and fails a bad one", async () => {
  const { dir, grade } = await doneByHand("review", "genie", (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`);
  write(dir, { "app/docs/.DS_Store": "x" });
  const good = await grade("--json");
  assert.deepEqual([good.code, verdicts(good.json), good.json.results[0].tier], [0, ["review genie pass"], "manual"]);
  write(dir, { "app/src/fix.js": "" });
  const bad = await grade("--json");
  assert.deepEqual([bad.code, failedChecks(bad.json.results[0])], [1, ["The reviewed documents are left alone"]]);
});

Deno.test("results joins recordings from several folders, and compares them", async () => {
  const out = folder();
  for (const runtime of ["genie", "copilot-cli"]) {
    const { dir, grade } = await doneByHand("evolve", runtime);
    if (runtime === "genie") {
      const path = "app/docs/helix/02-design/adr/ADR-002-postgres.md";
      write(dir, { [path]: `${read(dir, path)}\n## Afterthoughts\n\nNone.\n` });
    }
    assert.equal((await grade("--out", join(out, runtime))).code, 0);
  }
  const { code, json } = await helix(out, ["scenarios", "results", ".", "--json"]);
  assert.deepEqual([code, verdicts(json)], [0, ["evolve copilot-cli pass", "evolve genie pass"]]);
  assert.deepEqual(json.parity[0].differences, [{
    fact: "a new adr has the section afterthoughts",
    runtimes: ["genie"],
  }]);
  assert.equal((await helix(folder(), ["scenarios", "results", "."])).code, 2);
});

Deno.test("Genie skips with a label, and only where the scenario allows it", async () => {
  const grade = (name, ...args) => helix(folder(), ["scenarios", "grade", name, ".", "--json", ...args]);
  const skip = ["--skip", "catalog-unreachable"];
  assert.deepEqual(verdicts((await grade("commit")).json), ["commit genie genie:no-shell"]);
  assert.deepEqual(verdicts((await grade("derive", ...skip)).json), ["derive genie genie:catalog-unreachable"]);
  assert.match((await grade("status", ...skip)).stderr, /cannot be skipped/);
  assert.match((await grade("non-match")).stderr, /needs 8 replies, not 0/);
});

Deno.test("stage never writes into a folder that is in use", async () => {
  const dir = folder({ "notes.txt": "mine" });
  const { code, stderr } = await helix(dir, ["scenarios", "stage", "evolve", "."]);
  assert.deepEqual([code, tree(dir)], [2, { "notes.txt": "mine" }]);
  assert.match(stderr, /not an empty folder/);
});

Deno.test("--out refuses a file by its name", async () => {
  const { code, stderr } = await helix(folder({ "all.json": "" }), ["scenarios", "run", "--out", "all.json"]);
  assert.deepEqual([code, stderr.split("\n")[0]], [125, "error: all.json: Cannot save here: this is not a folder"]);
});
