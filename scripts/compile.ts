// Compiles the bundle into dist/helix: with this Deno, or with --offline, with a Deno that needs no download to compile.
import { join } from "node:path";
import { stat } from "../lib/base/files.ts";
import { bundle, PERMISSIONS } from "./bundle.ts";
import { ROOT, sh } from "./shell.ts";

/** The newest Deno on conda-forge that can be its own base binary. */
const OFFLINE_VERSION = "1.41.0";

/** The offline compiler: `DENO_OFFLINE`, or a copy under .tools/ that is installed on first use. */
function offlineDeno(): string {
  const prefix = join(ROOT, ".tools", "deno-offline");
  const deno = Deno.env.get("DENO_OFFLINE") ?? join(prefix, "bin", "deno");
  if (!stat(deno)) sh("micromamba", ["create", "-qy", "-p", prefix, "-c", "conda-forge", `deno=${OFFLINE_VERSION}`]);
  return deno;
}

/** Compiles a bundled entry point into one binary. `target` is a Deno target triple, and needs the network. */
export function compile(entry: string, output: string, { offline = false, target = "" } = {}): void {
  const deno = offline ? offlineDeno() : Deno.execPath();
  const flags = ["--quiet", "--no-check", "--no-config", "--no-prompt", ...PERMISSIONS, "--output", output];
  // File locks were still behind a flag in that version.
  if (offline) flags.push("--unstable-fs");
  if (target) flags.push("--target", target);
  sh(deno, ["compile", ...flags, entry], { env: offline ? { DENORT_BIN: deno } : {} });
}

if (import.meta.main) {
  compile(await bundle(), join(ROOT, "dist", "helix"), { offline: Deno.args.includes("--offline") });
}
