import { delimiter, join } from "node:path";
import { readText } from "../lib/base/files.ts";
import { ROOT, sh } from "./shell.ts";

/** The npm package and version of each runtime that the tests drive. */
const PINNED: Record<string, string> = {
  "@anthropic-ai/claude-code": "2.1.358",
  "@openai/codex": "0.177.4",
  "@github/copilot": "1.0.102",
};

const PREFIX = join(ROOT, ".tools", "runtimes");

/** The folder with their programs. */
export const RUNTIMES_BIN: string = join(PREFIX, "node_modules", ".bin");

/** The variables with which helix finds the pinned runtimes before any others, and shares their cache. */
export const RUNTIMES_ENV: Record<string, string> = {
  PATH: [RUNTIMES_BIN, Deno.env.get("PATH")].join(delimiter),
  XDG_CACHE_HOME: join(PREFIX, "cache"),
};

function installedVersion(name: string): string | undefined {
  return JSON.parse(readText(join(PREFIX, "node_modules", name, "package.json")) ?? "{}").version;
}

/** Installs the pinned runtimes under .tools/, unless they are there. */
export function installRuntimes(): void {
  const pins = Object.entries(PINNED);
  if (pins.every(([name, version]) => installedVersion(name) === version)) return;
  const packages = pins.map(([name, version]) => `${name}@${version}`);
  sh("npm", ["install", "--prefix", PREFIX, "--no-audit", "--no-fund", "--save-exact", ...packages]);
}
