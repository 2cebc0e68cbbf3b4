// What the tests of real runtimes share. Run them with `deno task test:runtimes [FILE...]`.
import assert from "node:assert/strict";
import { runProcess } from "../../lib/base/process.ts";
import { findDriver } from "../../lib/runtimes/headless/drivers.ts";
import { requireProgram, runAgent } from "../../lib/runtimes/headless/run.ts";
import { startScriptedModel } from "../../lib/scenarios/model/server.ts";
import { createSandbox } from "../../lib/scenarios/sandbox.ts";
import { RUNTIMES_BIN, RUNTIMES_ENV } from "../../scripts/pinned_runtimes.ts";
import { HELIX } from "../support.ts";

assert.equal(Deno.env.get("XDG_CACHE_HOME"), RUNTIMES_ENV.XDG_CACHE_HOME, 'Run this with "deno task test:runtimes"');

export const RUNTIMES = ["claude-code", "codex-cli", "copilot-cli"];

/** Each runtime with each of its sets of tools. Spread one into the options of `runScript` or `withRuntime`. */
export const VARIANTS = [
  { name: "claude-code", runtime: "claude-code" },
  { name: "codex-cli in code mode", runtime: "codex-cli" },
  { name: "codex-cli with plain tools", runtime: "codex-cli", otherTools: true },
  { name: "copilot-cli with edit", runtime: "copilot-cli" },
  { name: "copilot-cli with apply_patch", runtime: "copilot-cli", otherTools: true },
];

/** The steps of a script. */
export const step = {
  say: (text) => ({ kind: "say", text }),
  skill: () => ({ kind: "skill" }),
  shell: (command) => ({ kind: "shell", command }),
  write: (path, text) => ({ kind: "write", path, text }),
  tool: (name, input) => ({ kind: "tool", name, input }),
  error: (status, message) => ({ kind: "error", status, message }),
};

/**
 * Gives `work` a pinned runtime in a sandbox, with a scripted model, for the project in `dir`. Other options are those
 * of `createSandbox`, such as `helix: false` and `trusted: false`. `work` gets `sandbox`, `model`, and:
 *
 * - `send(script, {prompt, cwd, resume, permission, caps})`: one message; gives `{transcript, requests}`.
 * - `helix(args, script)`: helix itself in the sandbox; gives `{code, stdout, stderr, requests}`.
 */
export async function withRuntime({ runtime, dir, ...options }, work) {
  const driver = findDriver(runtime);
  requireProgram(driver, RUNTIMES_BIN);
  const model = await startScriptedModel(dir);
  const sandbox = createSandbox({ driver, dir, model, helix: HELIX, ...options });

  async function playing(script, run) {
    const earlier = model.requests.length;
    model.play(script);
    return { ...await run(), requests: model.requests.slice(earlier) };
  }
  const defaults = {
    prompt: "Go on.",
    cwd: dir,
    permission: { write: true, shell: "any" },
    caps: { seconds: 180, turns: 60 },
    launch: sandbox,
  };
  const send = (script, run = {}) =>
    playing(script, async () => ({ transcript: await runAgent(driver, { ...defaults, ...run }) }));
  const helix = (args, script = []) =>
    playing(script, () => runProcess([...HELIX, ...args], { cwd: dir, env: sandbox.env, clearEnv: true }));
  try {
    return await work({ sandbox, model, send, helix });
  } finally {
    await model.close();
    sandbox.remove();
  }
}

/** Plays a script on a runtime in the project in `dir`. Takes the options of `withRuntime` and of its `send`. */
export function runScript({ script, ...options }) {
  return withRuntime(options, ({ send }) => send(script, options));
}

/** How often a text occurs in a recorded request. */
export function occurrences(request, text) {
  return request.text.split(text).length - 1;
}
