import { HelixError } from "./errors.ts";

/** Runs git and returns its output; undefined when it fails or is not installed. */
export function tryGit(cwd: string, ...args: string[]): string | undefined {
  try {
    const { success, stdout } = new Deno.Command("git", { args, cwd, stdin: "null", stderr: "null" }).outputSync();
    return success ? new TextDecoder().decode(stdout) : undefined;
  } catch {
    return undefined;
  }
}

/** Runs git and returns its output, or throws. */
export function git(cwd: string, ...args: string[]): string {
  const output = tryGit(cwd, ...args);
  if (output !== undefined) return output;
  throw new HelixError(`Cannot run "git ${args.join(" ")}" in ${cwd}`, { help: "Check that git is installed" });
}
