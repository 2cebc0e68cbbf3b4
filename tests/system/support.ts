// What the system tests share. They need Linux, and the programs that .ci/run installs.
import assert from "node:assert/strict";
import { runProcess } from "../../lib/base/process.ts";
import { ROOT } from "../support.ts";

/** Runs a program that must succeed, by default in the checkout, and returns its output. */
export async function succeed(argv, options = {}) {
  const { code, stdout, stderr } = await runProcess(argv, { cwd: ROOT, timeoutMs: 300_000, ...options });
  assert.equal(code, 0, `${argv.join(" ")}\n${stdout}${stderr}`);
  return stdout;
}

/** Put before a command, this leaves it no network. */
export const NO_NETWORK = ["/usr/bin/unshare", "--net", ...Deno.uid() === 0 ? [] : ["--map-root-user"]];
