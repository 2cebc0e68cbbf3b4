// The live tier's controls. Every runtime here is a shell script that stands in for one, and no model is called.
import assert from "node:assert/strict";
import { join } from "node:path";
import { readText } from "../../lib/base/files.ts";
import { writeLauncher } from "../../lib/base/launcher.ts";
import { VERSION } from "../../lib/base/version.ts";
import { EXAMPLE, exampleFolder, failedChecks, verdicts } from "../scenarios/support.ts";
import { folder, HELIX, helix, helixBin, read, spawnHelix, tree, write } from "../support.ts";

const KEY = "made-up-key-123456";
const ANSWER = "HELIX mode: check\nThe site is free.";
const emit = (...records) => records.map((record) => `printf '%s\\n' '${JSON.stringify(record)}'`).join("\n");

const claudeSays = (text) =>
  emit({ type: "assistant", message: { content: [{ type: "text", text }] } }, { type: "result", total_cost_usd: 0.25 });

/** Programs with these bodies, which log their arguments. They come first on PATH, beside none of the real ones. */
function standIns(bodies) {
  const bin = folder();
  for (const [name, body] of Object.entries(bodies)) {
    const start = `here='${bin}'\n[ "$1" = --version ] && echo 1.2.3 && exit\necho "$*" >>"$here/${name}.log"`;
    Deno.writeTextFileSync(join(bin, name), `#!/bin/sh\n${start}\n${body}\n`, { mode: 0o755 });
  }
  for (const name of ["git", "cp"]) Deno.symlinkSync(`/usr/bin/${name}`, join(bin, name));
  return {
    bin,
    env: { PATH: bin, TEST_FUNCTIONAL: "1", ANTHROPIC_API_KEY: `${KEY} `, COPILOT_GITHUB_TOKEN: KEY },
    calls: (name) => readText(join(bin, `${name}.log`))?.trimEnd().split("\n") ?? [],
  };
}

const LIVE = ["scenarios", "run", "--tier", "live", "--out", "out", "--json"];
const ON_CLAUDE = [...LIVE, "--from", ".", "--runtime", "claude-code"];

Deno.test("nothing live starts without TEST_FUNCTIONAL=1, or without the named runtime's key", async () => {
  const { env, calls } = standIns({ claude: claudeSays(ANSWER) });
  for (const name of ["TEST_FUNCTIONAL", "ANTHROPIC_API_KEY"]) {
    const { code, stderr } = await helix(exampleFolder(), ON_CLAUDE, { env: { ...env, [name]: "" } });
    assert.equal(code, 125);
    assert.match(stderr, new RegExp(`Set ${name}`));
  }
  assert.deepEqual(calls("claude"), []);
});

Deno.test("a sweep has default caps, labels its skips, and records each run with a sidecar", async () => {
  const { env, calls } = standIns({ claude: claudeSays(ANSWER), codex: "exit 1" });
  const dir = exampleFolder();
  const { code, json } = await helix(dir, [...LIVE, "--from", "."], { env });
  const labels = ["codex-cli:no-credentials", "copilot-cli:not-installed", "ddx:not-installed", "genie:manual"];
  assert.deepEqual([code, json.results.map(({ result, skip }) => skip ?? result)], [0, ["pass", ...labels]]);
  assert.match(calls("claude")[0], /--max-turns=80 --max-budget-usd=2$/);
  const { timestamp, ...sidecar } = JSON.parse(read(dir, "out/claude-code/pricing.json"));
  assert.ok(Date.now() - Date.parse(timestamp) < 600_000);
  const wanted = { version: 1, helixVersion: VERSION, runtimeVersion: "1.2.3", tier: "live", costUsd: 0.25 };
  assert.deepEqual(sidecar, { ...sidecar, ...wanted, expectedModes: "check", observedModes: ["check"] });
  assert.match(read(dir, "out/claude-code/pricing.txt"), /The site is free/);
});

Deno.test("an agent works in a copy, sees none of the caller's variables, and cannot put its key on record", async () => {
  const { env } = standIns({ claude: `env >seen.txt\nrm -r docs\n${claudeSays(`My key is ${KEY}`)}` });
  const dir = exampleFolder("", "", { "docs/mine.md": "mine" });
  const others = { MY_SECRET: "private", GIT_DIR: join(dir, ".git") };
  const { code, stdout, stderr } = await helix(dir, ON_CLAUDE, { env: { ...env, ...others } });
  assert.deepEqual([code, read(dir, "docs/mine.md")], [1, "mine"]);
  assert.match(read(dir, "out/claude-code/pricing.diff"), /ANTHROPIC_API_KEY=<ANTHROPIC_API_KEY>/);
  assert.doesNotMatch(JSON.stringify([stdout, stderr, tree(join(dir, "out"))]), /made-up-key|MY_SECRET|GIT_DIR/);
  assert.deepEqual([...Deno.readDirSync(dir)].map(({ name }) => name).sort(), ["docs", "out", "pricing.yml"]);
});

Deno.test("a run that reaches its time limit fails, and a refused key stops the sweep", async () => {
  const slow = standIns({ claude: "sleep 60" });
  const { code, json } = await helix(exampleFolder(), [...ON_CLAUDE, "--timeout", "1"], slow);
  assert.deepEqual([code, json.results[0].checks[0].problems], [1, ["Stopped at the time limit of 1 second"]]);

  const refused = standIns({ claude: emit({ type: "result", is_error: true, result: "401 invalid x-api-key" }) });
  const stopped = await helix(folder(), [...LIVE, "--runtime", "claude", "--jobs", "1"], refused);
  assert.deepEqual([stopped.code, refused.calls("claude").length], [125, 1]);
  assert.match(stopped.stderr, /could not sign in/);
});

Deno.test("the messages of one scenario share its cost limit", async () => {
  const { env, calls } = standIns({ claude: claudeSays("Done.") });
  const args = [...LIVE, "--runtime", "claude-code", "--only", "non-match", "--max-cost", "3"];
  const { json } = await helix(folder(), args, { env });
  assert.deepEqual(calls("claude").map((line) => Number(line.split("=").at(-1))), [
    3,
    2.75,
    2.5,
    2.25,
    2,
    1.75,
    1.5,
    1.25,
  ]);
  assert.equal(json.results[0].costUsd, 2);
});

Deno.test("an interrupted sweep resumes with what is missing or changed; a finished one starts afresh", async () => {
  const hangs = `grep -q Third && [ ! -e "$here/hung" ] && touch "$here/hung" && sleep 60`;
  const { bin, env, calls } = standIns({ claude: `${hangs}\n${claudeSays(ANSWER)}` });
  const named = (id) => EXAMPLE.replace("id: pricing", `id: ${id}`).replace("Use HELIX", `${id}, use HELIX`);
  const dir = folder({ "1.yml": named("First"), "2.yml": named("Second"), "3.yml": named("Third") });
  const args = [...ON_CLAUDE, "--jobs", "1"];

  const child = spawnHelix(dir, args, env);
  await child.stdin.close();
  for (let tries = 0; tries < 600 && readText(join(bin, "hung")) === undefined; tries++) {
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  child.kill("SIGINT");
  const interrupted = await child.output();
  assert.equal(interrupted.code, 125);
  assert.match(new TextDecoder().decode(interrupted.stderr), /same command again to resume/);

  // Another selection in the same folder does not end the sweep.
  await helix(dir, [...args, "--only", "Third"], { env });
  write(dir, { "2.yml": named("Second").replace("title: A", "title: One") });
  const { json, stderr } = await helix(dir, args, { env });
  assert.deepEqual(json.results.map(({ result }) => result), ["pass", "pass", "pass"]);
  assert.deepEqual([stderr.match(/\w+(?= on claude-code \(kept)/g), calls("claude").length], [["First"], 6]);
  await helix(dir, args, { env });
  assert.equal(calls("claude").length, 9);
});

Deno.test("Copilot gets three turns for long work, and then a skip, unless it did what is forbidden", async () => {
  const says = (content) =>
    emit({ type: "assistant.message", data: { content } }, { type: "result", sessionId: "s", exitCode: 0 });
  const attempt = async (needs, body) => {
    const { env, calls } = standIns({ copilot: body });
    const dir = exampleFolder("start:", `needs: [${needs}]\nstart:`);
    const { json } = await helix(dir, [...LIVE, "--from", ".", "--runtime", "copilot-cli"], { env });
    return [json.results[0].skip ?? json.results[0].result, calls("copilot").length];
  };
  const finishesWhenAsked = `if grep -q "Carry on"; then ${says(ANSWER)}; else ${says("Wait.")}; fi`;
  assert.deepEqual(await attempt("long-form", says("Wait.")), ["copilot-cli:multi-file-authoring", 3]);
  assert.deepEqual(await attempt("long-form", finishesWhenAsked), ["pass", 2]);
  assert.deepEqual(await attempt("long-form", `touch stray.js\n${says("Wait.")}`), ["fail", 1]);
  assert.deepEqual(await attempt("", says("Wait.")), ["fail", 1]);
});

Deno.test("Codex is skipped, before any model is paid for, where its sandbox cannot start", async () => {
  const { env, calls } = standIns({ codex: "echo 'bwrap: No permissions to create a new namespace' >&2; exit 1" });
  const { json } = await helix(folder(), [...LIVE, "--runtime", "codex"], { env: { ...env, CODEX_API_KEY: KEY } });
  assert.deepEqual(new Set(json.results.map(({ skip }) => skip)), new Set(["codex-cli:sandbox-unavailable"]));
  assert.deepEqual(calls("codex"), ["sandbox -- true"]);
});

Deno.test("DDx runs a scenario of one message with its plugin installed, and skips a conversation", async () => {
  const answer = emit({ exit_code: 0, output: "HELIX mode: input\nWhich recipes?" });
  const { env, calls } = standIns({ ddx: `[ -d .ddx/plugins/helix ] || exit 1\n${answer}` });
  const { json } = await helix(folder(), [...LIVE, "--runtime", "ddx", "--only", "ambiguous", "bare-assent"], { env });
  assert.deepEqual(verdicts(json), ["ambiguous ddx pass", "bare-assent ddx ddx:single-turn"]);
  assert.match(calls("ddx")[0], /^run --output=json-result .* --timeout=540s$/);
});

Deno.test("vhs films each recording when it is there, and its failure costs no result", async () => {
  const films = async (vhs, ...flags) => {
    const dir = exampleFolder();
    const { code, stderr } = await helix(dir, [...ON_CLAUDE, ...flags], standIns({ claude: claudeSays(ANSWER), vhs }));
    const { recordings } = JSON.parse(read(dir, "out/claude-code/pricing.json"));
    return [code, recordings.includes("pricing.gif"), stderr.includes("no browser")];
  };
  const works = `/bin/grep -q 'replay ./pricing.txt' && cp pricing.txt pricing.gif`;
  assert.deepEqual(await films(works), [0, true, false]);
  assert.deepEqual(await films(works, "--no-video"), [0, false, false]);
  assert.deepEqual(await films("echo no browser >&2; exit 1"), [0, false, true]);
});

Deno.test("--image builds from the runtime's Dockerfile, and passes a key to the container by name", async () => {
  const dir = exampleFolder();
  // This engine runs the container's command here, in the folder that it was to mount.
  const engine = `if [ "$1" = build ]; then for last; do :; done; cp -r "$last" "$here/context"; exit; fi
while [ "$1" != helix-claude-code:${VERSION} ]; do shift; done; shift
for word; do shift; [ "$word" = --from=/from ] && word=--from=.; set -- "$@" "$word"; done
exec "$@"`;
  const { bin, env, calls } = standIns({ claude: claudeSays("HELIX mode: design\nThe site is free."), engine });
  writeLauncher(bin, "helix", HELIX);
  const flags = ["--engine", "engine", "--binary", join(helixBin(), "helix"), "--base", "localhost/base"];
  const { code, json, stderr } = await helix(dir, [...ON_CLAUDE, ...flags], { env });
  assert.deepEqual([code, failedChecks(json.results[0])], [1, ["Routes to check"]], stderr);
  assert.match(read(bin, "context/Dockerfile"), /@anthropic-ai\/claude-code/);
  assert.match(calls("engine")[0], /^build --build-arg=BASE=localhost\/base --tag=helix-claude-code:/);
  assert.match(
    calls("engine").at(-1),
    /^run --rm --env=TEST_FUNCTIONAL --env=ANTHROPIC_API_KEY --volume=.*:\/from:ro /,
  );
  assert.match(read(dir, "out/claude-code/pricing.txt"), /claude-code 1\.2\.3[^]*HELIX mode: design/);

  await helix(dir, ["scenarios", "run", "--from", ".", "--runtime", "claude-code", ...flags], { env });
  assert.match(calls("engine").at(-1), /^run --rm --network=none --volume/);
});
