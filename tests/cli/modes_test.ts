import assert from "node:assert/strict";
import { join } from "node:path";
import { readText } from "../../lib/base/files.ts";
import { git } from "../../lib/base/git.ts";
import { VERSION } from "../../lib/base/version.ts";
import { loadModes } from "../../lib/modes/modes.ts";
import { bundledContent } from "../../lib/project/content.ts";
import { document, folder, helix, read, spawnHelix, tree, write } from "../support.ts";
import { says, standIn, succeeded, writes } from "./stand_in.ts";

const PRINCIPLES = "docs/helix/01-frame/principles.md";
const OWN = "# Principles\n\n## Principles\n\n1. **Boring wins** — Pick the dull tool.\n";
const PRD = "docs/helix/01-frame/prd.md";
const MODES = loadModes(bundledContent);

function project(files = {}) {
  return folder({
    ".helix.yml": "helix_version: 2\n",
    [PRINCIPLES]: OWN,
    [PRD]: document("helix.prd"),
    "docs/helix/02-design/adr/ADR-001-store.md": document("ADR-001", ["helix.prd"]),
    "src/app.ts": "export {};\n",
    ...files,
  });
}

/** Launches a mode on a stand-in. `failed` is the failed checks' details by name. */
async function launch(dir, args, script) {
  const claude = standIn(script);
  const { code, json, stderr } = await helix(dir, [...args, "--runtime", "claude-code", "--json"], claude);
  const failed = json.checks.filter(({ passed, skipped }) => !passed && !skipped);
  return { code, json, stderr, claude, failed: Object.fromEntries(failed.map(({ name, detail }) => [name, detail])) };
}

Deno.test("without a runtime, every mode says how to run it and launches nothing", async () => {
  const [dir, claude] = [project(), standIn()];
  const before = tree(dir);
  // Without a runtime, frame is the command that writes principles.
  for (const { name, aliases } of MODES.filter(({ name }) => name !== "frame")) {
    for (const word of [name, ...aliases]) {
      const { code, stdout } = await helix(dir, [word, "it's new"], claude);
      assert.equal(code, 0, word);
      assert.ok(stdout.includes(`helix ${name} 'it'\\''s new' --runtime claude-code`), stdout);
    }
  }
  assert.deepEqual([tree(dir), Object.keys(tree(claude.log))], [before, ["events"]]);
});

Deno.test("align lists every stale document, as text and as JSON", async () => {
  const ids = Array.from({ length: 40 }, (_, index) => `TD-${100 + index}-with-a-rather-long-name`);
  const dir = project(
    Object.fromEntries(ids.map((id) => [`docs/helix/02-design/${id}.md`, document(id, ["helix.prd"])])),
  );
  await helix(dir, ["stamp", "--all"]);
  assert.deepEqual((await helix(dir, ["align", "--json"])).json.stale, []);
  write(dir, { [PRINCIPLES]: `${OWN}2. **Say why** — Record the reason.\n` });
  const { stdout } = await helix(dir, ["align"]);
  for (const id of ["ADR-001", ...ids]) assert.match(stdout, new RegExp(`${id} +the principles changed`));
  const { stale } = (await helix(dir, ["align", "--json"])).json;
  assert.deepEqual([stale.length, stale], [41, (await helix(dir, ["stale", "--json"])).json.stale]);
});

Deno.test("help names the modes briefly, and a mistyped word gets a suggestion", async () => {
  const dir = project({ ".helix.yml": "flows: [" });
  const { code, stdout } = await helix(dir, ["--help"]);
  assert.equal(code, 0);
  for (const { name } of MODES) assert.ok(stdout.includes(name), name);
  assert.doesNotMatch(stdout, /Thread a changed requirement/);
  for (const [typed, meant] of [["evovle", "evolve"], ["verfy", "verify"], ["nxet", "next"]]) {
    const { code, stderr } = await helix(dir, [typed]);
    assert.deepEqual([code, stderr.includes(`Did you mean ${meant}?`)], [2, true], stderr);
  }
  assert.match((await helix(dir, ["evolve"])).stderr, /\.helix\.yml:1/);
});

Deno.test("a launched run gets its whole prompt as data, the least permission and default caps", async () => {
  const dir = project();
  const request = "--x $(touch pwned) `id` {{root}} 'q'";
  const claude = standIn({ does: 'helix --version > "$LOG/version"' });
  const { code } = await helix(dir, ["evolve", "--runtime", "claude-code", "--", request], claude);
  const prompt = claude.got("prompt");
  assert.equal(code, 0);
  assert.match(prompt, /^helix launched this run in evolve mode/);
  for (const part of ["## Stop rules", "# Evolve", "# Gates and convergence", "Pick the dull tool."]) {
    assert.equal(prompt.split(`${part}\n`).length, 2, part);
  }
  assert.ok(prompt.endsWith(`## Request\n\n${request}`));
  assert.doesNotMatch(prompt, /^name: helix/m);
  assert.match(claude.got("env"), /^HELIX_RUN=evolve$/m);
  assert.equal(claude.got("version").trim(), VERSION);
  assert.deepEqual(claude.got("args").trim().split("\n").slice(3), [
    "--permission-mode=acceptEdits",
    "--allowedTools=Bash(helix *),Bash(ddx bead *)",
    "--max-turns=150",
    "--max-budget-usd=5",
  ]);
  const check = await launch(dir, ["next", "--max-turns", "7", "--resume", "talk-1"]);
  assert.match(check.claude.got("args"), /permission-mode=dontAsk\n.*\n--max-turns=7\n.*\n--resume=talk-1/);
  assert.match(check.claude.got("env"), /^HELIX_RUN=check$/m);
});

Deno.test("a run in scope passes, and its report lists the files", async () => {
  const claude = standIn({
    does: `echo More. >> ${PRD}; echo '# Notes' > docs/helix/notes.md`,
    events: [writes("1", PRD), succeeded("1"), says("Changed the PRD.\n\nEVOLUTION_STATUS: CONVERGED")],
  });
  const { code, stdout, stderr } = await helix(join(project(), "src"), ["evolve", "--runtime", "claude"], claude);
  assert.equal(code, 0, stdout);
  assert.match(stdout, /^Changed the PRD\.[^]*modified +docs\/helix\/01-frame\/prd.md\n +added +docs\/helix\/notes.md/);
  assert.match(stdout, /\nConverged\n$/);
  assert.match(stderr, /write docs\/helix\/01-frame\/prd.md/);
});

Deno.test("changing the principles outside frame fails, and the earlier bytes are kept", async () => {
  const saved = `\ufeff${OWN.replaceAll("\n", "\r\n")}`;
  const attempts = [
    `echo Never test. >> ${PRINCIPLES}`,
    `rm ${PRINCIPLES}`,
    `mv ${PRINCIPLES} docs/helix/01-frame/old.md`,
  ];
  for (const [index, mode] of ["evolve", "build", "input"].entries()) {
    const dir = project({ [PRINCIPLES]: saved, ".gitignore": "principles.md\n" });
    const { code, json, failed } = await launch(dir, [mode], { does: attempts[index] });
    assert.deepEqual([code, Object.keys(failed), json.converged], [1, ["principles"], false]);
    assert.equal(read(json.kept[0].copy, ""), saved);
    assert.ok(failed.principles.includes(json.kept[0].copy));
    assert.ok(json.changes.some(({ path }) => path === PRINCIPLES));
  }
});

Deno.test("a stamp is no change to the principles, though it must be in the mode's scope", async () => {
  for (const [mode, expected] of [["evolve", []], ["check", ["scope"]]]) {
    const dir = project({ [PRINCIPLES]: `---\nddx:\n  id: helix.principles\n---\n${OWN}` });
    const { json, failed } = await launch(dir, [mode], { does: "helix stamp helix.principles" });
    assert.deepEqual([Object.keys(failed), json.changes], [expected, [{ path: PRINCIPLES, kind: "modified" }]]);
  }
});

Deno.test("creating principles outside frame fails, since they would replace the defaults", async () => {
  const dir = folder({ [PRD]: document("helix.prd") });
  const { failed } = await launch(dir, ["evolve"], { does: `echo Go fast. > ${PRINCIPLES}` });
  assert.match(failed.principles, /principles.md was created/);
});

Deno.test("frame, and input once it goes on to frame, may change the flow's own principles wherever they are", async () => {
  const marker = "flows:\n  - {id: a, principles: .specify/constitution.md}\n  - {id: b, root: other}\n";
  const files = { ".helix.yml": marker, ".specify/constitution.md": OWN, "other/01-frame/principles.md": OWN };
  const script = { does: "echo More. >> .specify/constitution.md", events: [says("HELIX mode: frame")] };
  for (const mode of ["frame", "input"]) {
    assert.deepEqual((await launch(project(files), [mode, "--flow", "a"], script)).failed, {}, mode);
  }
  assert.ok((await launch(project(files), ["design", "--flow", "a"], script)).failed.principles);
  assert.ok((await launch(project(files), ["frame", "--flow", "b"], script)).failed.principles);
});

Deno.test("no mode may change the marker or .helix/", async () => {
  const attempts = {
    frame: "echo 'injection: none' >> .helix.yml",
    build: "mkdir .helix; echo '{' > .helix/baseline.json",
  };
  for (const [mode, does] of Object.entries(attempts)) {
    const { code, failed } = await launch(project({ ".gitignore": ".helix*\n" }), [mode], { does });
    assert.deepEqual([code, /\.helix\.yml changed|baseline.json was created/.test(failed.settings)], [1, true]);
  }
});

Deno.test("a write outside the mode's scope fails, however it is made", async () => {
  const cases = [
    ["evolve", "src/app.ts", { does: "echo x >> src/app.ts" }],
    ["design", PRD, { does: `echo x >> ${PRD}` }],
    ["check", "docs/helix/status.md", { does: "echo x > docs/helix/status.md" }],
    ["evolve", ".gitignore, hidden.ts", { does: "echo hidden.ts >> .gitignore; echo x > hidden.ts" }],
    ["evolve", ".env", { does: "echo x > .env", events: [writes("1", ".env"), succeeded("1")] }],
    ["build", "../beside.ts", { events: [writes("1", "../beside.ts"), succeeded("1")] }],
  ];
  for (const [mode, paths, script] of cases) {
    const { code, failed } = await launch(project({ ".gitignore": ".env\n" }), [mode], script);
    assert.deepEqual([code, failed.scope?.split(" changed")[0]], [1, paths]);
  }
});

Deno.test("ignored build output and a file manager's litter are no change, but ignored documents are watched", async () => {
  const top = folder({ ".gitignore": "dist/\ndocs/\n", [`app/${PRD}`]: document("helix.prd") });
  git(top, "init", "--quiet");
  const does = `mkdir dist; echo x > dist/out.js; echo x > .DS_Store; echo x >> ${PRD}`;
  const { code, json } = await launch(join(top, "app"), ["evolve"], { does });
  assert.deepEqual([code, json.changes], [0, [{ path: PRD, kind: "modified" }]]);
});

Deno.test("links and glob characters in the root change no verdict", async () => {
  const marker = 'flows: [{root: "specs [v2]"}]\n';
  const files = { ".helix.yml": marker, "real/01-frame/prd.md": document("helix.prd"), "values.md": OWN };
  const dir = folder(files);
  Deno.symlinkSync("real", join(dir, "specs [v2]"));
  Deno.symlinkSync("../../values.md", join(dir, "real/01-frame/principles.md"));
  const judged = async (mode, does) => Object.keys((await launch(dir, [mode], { does })).failed);
  assert.deepEqual(await judged("evolve", "echo x >> real/01-frame/prd.md"), []);
  assert.deepEqual(await judged("design", "echo x >> real/01-frame/prd.md"), ["scope"]);
  assert.deepEqual(await judged("evolve", "echo x >> values.md"), ["principles"]);
  assert.deepEqual(await judged("frame", "echo x >> values.md"), []);
});

Deno.test("a run that exits 0 without doing its work fails", async () => {
  const denied = (path) => ({
    events: [writes("1", path), says("Done.")],
    result: { permission_denials: [{ tool_use_id: "1" }] },
  });
  const why = async (script) => (await launch(project(), ["evolve"], script)).failed.run;
  assert.match(await why(denied(PRD)), /refused to write docs\/helix\/01-frame\/prd.md/);
  assert.match(await why({ events: [] }), /said nothing and changed nothing/);
  assert.match(await why({ events: [says("**EVOLUTION_STATUS: NOT_CONVERGED**")] }), /reports NOT_CONVERGED/);
  assert.equal(await why(denied(PRINCIPLES)), undefined);
});

Deno.test("a phantom claim fails the run whatever the agent says, and a question is not convergence", async () => {
  const does = `printf '\\nCovered by tests/store_test.ts.\\n' >> ${PRD}`;
  const claimed = await launch(project(), ["evolve"], { does, events: [says("SHIP\nEVOLUTION_STATUS: CONVERGED")] });
  assert.deepEqual([claimed.code, claimed.json.findings.map(({ rule }) => rule)], [1, ["phantom-claim"]]);
  const claude = standIn({ events: [says("Which?\nEVOLUTION_STATUS: GUIDANCE_NEEDED")] });
  const { code, stdout } = await helix(project(), ["evolve", "--runtime", "claude-code"], claude);
  assert.deepEqual([code, stdout.includes("Converged"), stdout.includes("--resume talk-1")], [0, false, true]);
});

Deno.test("gate commands run only when asked, and never after a run that broke the rules", async () => {
  const ran = async (args, does) => {
    const dir = project({ ".helix.yml": "gates: [{name: tests, run: [touch, ran]}]\n" });
    await launch(dir, ["evolve", ...args], { does });
    return "ran" in tree(dir);
  };
  assert.deepEqual([await ran([]), await ran(["--run-gates"])], [false, true]);
  assert.equal(await ran(["--run-gates"], "echo x >> src/app.ts"), false);
});

Deno.test("a run that cannot start says why and how to fix it", async () => {
  const dir = project();
  const { env } = standIn();
  const loggedOut = standIn({ events: [], result: { is_error: true, result: "Not logged in · Please run /login" } });
  const cases = [
    [["--runtime", "claude-code"], {}, 2, /not on PATH\n.*npm install/],
    [["--runtime", "cluade"], env, 2, /Unknown runtime/],
    [["--runtime", "claude-code"], loggedOut.env, 2, /not logged in.*\n.*claude auth login/],
    [["--runtime", "claude-code"], { ...env, HELIX_RUN: "build" }, 1, /inside the build run/],
    [["--runtime", "codex-cli", "--max-cost", "1"], env, 2, /cannot stop at a cost/],
    [["--runtime", "claude-code", "--timeout", "soon"], env, 2, /number above 0/],
  ];
  for (const [args, env, code, message] of cases) {
    const result = await helix(dir, ["evolve", ...args], { env });
    assert.deepEqual([result.code, result.stdout], [code, ""], result.stderr);
    assert.match(result.stderr, message);
  }
  const home = folder();
  const atHome = await helix(home, ["build", "--runtime", "claude-code"], { env: { ...env, HOME: home } });
  assert.match(atHome.stderr, /it is not a project/);
});

const LINGER = `echo x >> ${PRINCIPLES}; sleep 600 & echo $! > "$LOG/child"; wait`;

function isRunning(pid) {
  const { stdout } = new Deno.Command("ps", { args: ["-o", "stat=", "-p", pid.trim()] }).outputSync();
  return /^[^Z]/.test(new TextDecoder().decode(stdout).trim());
}

Deno.test("the time limit ends the runtime's whole process tree", async () => {
  const { code, failed, claude } = await launch(project(), ["evolve", "--timeout", "2"], { does: LINGER });
  assert.deepEqual([code, failed.run], [1, "Stopped at the time limit of 2 seconds"]);
  assert.equal(isRunning(claude.got("child")), false);
});

Deno.test("Ctrl-C ends the tree, and still reports what had changed", async () => {
  const claude = standIn({ does: LINGER });
  const child = spawnHelix(project(), ["evolve", "--runtime", "claude-code"], claude.env);
  await child.stdin.close();
  let ended = false;
  child.status.then(() => ended = true);
  while (!ended && !readText(join(claude.log, "child"))) await new Promise((resolve) => setTimeout(resolve, 20));
  child.kill("SIGINT");
  const { code, stdout, stderr } = await child.output();
  assert.equal(code, 2);
  assert.match(new TextDecoder().decode(stdout), /principles.md changed, and its earlier text is kept in/);
  assert.match(new TextDecoder().decode(stderr), /Interrupted/);
  assert.equal(isRunning(claude.got("child")), false);
});
