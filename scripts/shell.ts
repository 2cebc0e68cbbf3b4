import { join } from "node:path";
import { printError } from "../lib/cli/output.ts";

/** The root of the checkout. */
export const ROOT: string = join(import.meta.dirname!, "..");

/** Runs a program in the checkout with its output shown, and throws if it fails. */
export function sh(program: string, args: string[], options: Deno.CommandOptions = {}): void {
  const streams = { stdin: "null", stdout: "inherit", stderr: "inherit" } as const;
  const { code } = new Deno.Command(program, { args, cwd: ROOT, ...streams, ...options }).outputSync();
  if (code !== 0) throw new Error(`"${program} ${args.join(" ")}" ended with exit code ${code}`);
}

/** A command line that on Linux runs in a network of its own, with nothing but loopback. */
export function isolated(command: string[]): string[] {
  if (Deno.build.os !== "linux") return command;
  const asRoot = Deno.uid() === 0 ? [] : ["--map-root-user"];
  const script = 'PATH="$PATH:/usr/sbin:/sbin" ip link set lo up && exec "$@"';
  return ["unshare", "--net", ...asRoot, "sh", "-c", script, "sh", ...command];
}

/** Makes a folder empty, creating it if need be. */
export function emptyFolder(dir: string): void {
  Deno.mkdirSync(dir, { recursive: true });
  for (const { name } of Deno.readDirSync(dir)) Deno.removeSync(join(dir, name), { recursive: true });
}

/** Runs a script's work, and ends a failure with its message in place of a stack trace. */
export async function script(work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    printError(error);
    Deno.exit(1);
  }
}
