import { deepStrictEqual, doesNotMatch, match, ok, strictEqual } from "node:assert";
import { join } from "node:path";
import { runProcess } from "../../lib/base/process.ts";
import { folder, helix, helixBin, read } from "../support.ts";
import { link, OWN, PRINCIPLES, repository, SETTINGS, succeed } from "./installed.ts";

/** The reply to an event, if any. The hook must succeed and be silent on stderr. */
async function hook(cwd, name, event = {}, { from = "claude-project", env } = {}) {
  const stdin = JSON.stringify(event);
  const { code, stdout, stderr } = await helix(cwd, ["hook", name, "--from", from], { stdin, env });
  deepStrictEqual([code, stderr], [0, ""]);
  return stdout ? JSON.parse(stdout) : undefined;
}
const sent = async (...args) => (await hook(...args))?.hookSpecificOutput.additionalContext;

const dir = repository({ [PRINCIPLES]: OWN, "src/a.txt": "" });
await succeed(dir, "init");
const PREAMBLE = (await succeed(dir, "principles --preamble")).trim();
const WRITE = { tool_name: "Write", tool_input: { file_path: join(dir, PRINCIPLES) } };

Deno.test("each runtime gets the preamble, and the denial, in the form that it reads", async () => {
  const nested = { hookSpecificOutput: { hookEventName: "SessionStart", additionalContext: PREAMBLE } };
  deepStrictEqual(await hook(join(dir, "src"), "start"), { ...nested, additionalContext: PREAMBLE });
  deepStrictEqual(await hook(folder(), "start", { cwd: dir }, { from: "codex-project" }), nested);
  strictEqual((await hook(dir, "subagent")).hookSpecificOutput.hookEventName, "SubagentStart");
  strictEqual((await hook(dir, "guard", WRITE)).hookSpecificOutput.permissionDecision, "deny");
  const own = { toolName: "edit", toolArgs: { path: PRINCIPLES } };
  strictEqual((await hook(dir, "guard", own, { from: "copilot-user" })).permissionDecision, "deny");
});

Deno.test("the installed commands never change, since that voids approvals, and succeed without helix", async () => {
  const commands = (path) => Object.values(JSON.parse(read(dir, path)).hooks).map(([{ hooks }]) => hooks[0].command);
  const events = ["start", "subagent", "guard"];
  deepStrictEqual(
    commands(".codex/hooks.json"),
    events.map((one) => `helix hook ${one} --from codex-project ; exit 0`),
  );
  for (const [PATH, answers] of [[helixBin(), true], [folder(), false]]) {
    for (const command of commands(SETTINGS)) {
      const options = { cwd: dir, stdin: JSON.stringify(WRITE), env: { PATH, HOME: folder() }, clearEnv: true };
      const { code, stdout } = await runProcess(["/bin/sh", "-c", command], options);
      deepStrictEqual([code, Boolean(stdout)], [0, answers]);
    }
  }
});

Deno.test("of the settings files that one runtime reads, one sends the text", async () => {
  const start = (from, session_id = "a") => sent(dir, "start", { session_id }, { from });
  const origins = ["claude-project", "claude-local", "claude-user", "plugin"];
  deepStrictEqual((await Promise.all(origins.map((from) => start(from)))).filter(Boolean), [PREAMBLE]);
  for (const from of ["claude-project", "claude-project", "codex-project"]) {
    strictEqual(await start(from, "b"), PREAMBLE);
  }
});

Deno.test("with nowhere to keep notes, still only one of a project's two settings files sends the text", async () => {
  const start = (from, cwd, more) =>
    sent(cwd, "start", { session_id: "a" }, { from, env: { XDG_STATE_HOME: join(dir, "src/a.txt"), ...more } });
  deepStrictEqual([await start("claude-project", dir), await start("claude-local", dir)], [PREAMBLE, undefined]);
  // In a subfolder, Claude Code reads only the personal file, and Copilot reads both.
  strictEqual(await start("claude-local", join(dir, "src")), PREAMBLE);
  strictEqual(await start("claude-local", join(dir, "src"), { COPILOT_CLI: "1" }), undefined);
});

Deno.test("nothing is sent outside a project or with injection off", async () => {
  for (const files of [{}, { [PRINCIPLES]: OWN, ".helix.yml": "injection: none\n" }]) {
    for (const name of ["start", "subagent"]) strictEqual(await hook(repository(files), name), undefined);
  }
});

Deno.test("under selective injection, a subagent gets the principles of the loaded mode", async () => {
  const text = `${OWN}2. **Draw first** — Sketch it. <!-- modes: design -->\n`;
  const dir = repository({ [PRINCIPLES]: text, ".helix.yml": "injection: selective\n" });
  const event = { session_id: "selective" };
  match(await sent(dir, "start", event), /Draw first/);
  await hook(dir, "guard", { ...event, tool_name: "Bash", tool_input: { command: "helix prompt build" } });
  const narrowed = await sent(dir, "subagent", event);
  deepStrictEqual([/Small steps/.test(narrowed), /Draw first/.test(narrowed)], [true, false]);
});

Deno.test("principles as people save them are sent like clean ones", async () => {
  const saved = `\ufeff${OWN.replaceAll("\n", "\r\n")}`;
  strictEqual(
    await sent(link(repository({ "règles.md": saved }), PRINCIPLES, "../../../règles.md"), "start"),
    PREAMBLE,
  );
});

Deno.test("principles too long to send become their titles, within the limit", async () => {
  for (const [size, last] of [[60, "Keep ledger 59"], [5000, "…"]]) {
    const rules = Array.from(
      { length: size },
      (_, n) => `${n + 1}. **Keep ledger ${n}** — ${"Mind it. ".repeat(30)}\n`,
    );
    const text = await sent(repository({ [PRINCIPLES]: rules.join("") }), "start");
    ok(text.length < 10_000 && text.includes(last) && text.includes("helix principles --preamble"));
  }
});

Deno.test("a file from outside the project is never sent, and the defaults never stand in for an unreadable one", async () => {
  const outside = folder({
    "01-frame/principles.md": "Private.\n",
    "workflows/preamble.md": "Private.\n",
    "marker.yml": "flows: [{id: Private, root: a}, {id: b}]\n",
  });
  const file = join(outside, "01-frame/principles.md");
  const projects = [
    link(repository(), PRINCIPLES, file),
    link(repository(), "docs/helix", outside),
    link(repository({ [PRINCIPLES]: OWN }), ".helix.yml", join(outside, "marker.yml")),
    link(repository({ ".helix.yml": "content: method\n" }), "method", outside),
    link(repository({ ".helix.yml": "content: .\n", [PRINCIPLES]: OWN }), "workflows/preamble.md", file),
    repository({ ".helix.yml": `flows: [{principles: "${file}"}]\n` }),
    repository({ ".helix.yml": "flows: [{root: ../}]\n" }),
    repository({ ".helix.yml": "flows: [\n" }),
    repository({ [PRINCIPLES]: new Uint8Array([0x61, 0xe9]) }),
  ];
  for (const text of await Promise.all(projects.map((dir) => sent(dir, "start")))) {
    match(text, /could not read/);
    doesNotMatch(text, /Private|Active Principles/);
  }
});

Deno.test("whatever it is given, the hook exits 0 and prints JSON or nothing", async () => {
  const inputs = [
    "",
    "{",
    "null",
    '{"session_id": "a"}',
    "[1]",
    '"text"',
    '{"cwd": 3, "tool_name": "Bash", "tool_input": {"command": []}}',
  ];
  const calls = [
    ...inputs.flatMap((stdin) => ["start", "guard"].map((name) => [[name, "--from", "claude-project"], stdin])),
    ...[[], ["later"], ["start", "--from"], ["start", "--new", "a", "b"], ["-C", "absent"]].map((args) => [args, "{}"]),
  ];
  await Promise.all(calls.map(async ([args, stdin]) => {
    const { code, stdout, stderr } = await helix(dir, ["hook", ...args], {
      stdin,
      env: { XDG_STATE_HOME: "/dev/null" },
    });
    deepStrictEqual([code, stderr], [0, ""]);
    strictEqual(stdout && JSON.parse(stdout).additionalContext, args[0] === "start" ? PREAMBLE : "");
  }));
});
