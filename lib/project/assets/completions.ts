import { readAssets } from "./read.ts";

/** The part of each shell's completion script that does not depend on the commands. */
export const files: Record<string, string> = readAssets("lib/cli/completions/shells");
