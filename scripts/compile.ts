// Compiles the bundle into dist/helix: with this Deno, or with --offline, with a Deno that needs no download to compile.
import { join } from "node:path";
import { parseArgs } from "node:util";
import { describeError, HelixError } from "../lib/base/errors.ts";
import { stat } from "../lib/base/files.ts";
import { bundle, PERMISSIONS } from "./bundle.ts";
import { ROOT, script, sh } from "./shell.ts";

/** The newest Deno on conda-forge that can be its own base binary. */
const OFFLINE_VERSION = "1.41.0";

/** The offline compiler under .tools/, which micromamba installs on first use. */
function installOfflineDeno(): string {
  const prefix = join(ROOT, ".tools", "deno-offline");
  const deno = join(prefix, "bin", "deno");
  if (!stat(deno)) sh("micromamba", ["create", "-qy", "-p", prefix, "-c", "conda-forge", `deno=${OFFLINE_VERSION}`]);
  return deno;
}

/** Compiles a bundled entry point into one binary. `target` is a Deno target triple, and needs the network. */
export function compile(entry: string, output: string, { offline = false, target = "" } = {}): void {
  if (offline && target) throw new HelixError("The offline compiler builds for this machine only: leave out --target");
  const deno = offline ? Deno.env.get("DENO_OFFLINE") || installOfflineDeno() : Deno.execPath();
  const flags = ["--quiet", "--no-check", "--no-config", "--no-prompt", ...PERMISSIONS, "--output", output];
  // File locks were still behind a flag in that version, and its V8 compiled each regular expression twice.
  if (offline) flags.push("--unstable-fs", "--v8-flags=--no-regexp-tier-up");
  if (target) flags.push("--target", target);
  try {
    sh(deno, ["compile", ...flags, entry], { env: offline ? { DENORT_BIN: deno } : {} });
  } catch (error) {
    const help = "Deno downloads a base binary to compile. Without internet access, pass --offline";
    throw offline ? error : new HelixError(describeError(error), { help });
  }
}

if (import.meta.main) {
  await script(async () => {
    const { values } = parseArgs({ options: { offline: { type: "boolean" }, target: { type: "string" } } });
    compile(await bundle(), join(ROOT, "dist", "helix"), values);
  });
}
