import { join } from "node:path";

/** The root of the checkout. */
export const ROOT: string = join(import.meta.dirname!, "..");

/** Runs a program in the checkout with its output shown, and throws if it fails. */
export function sh(program: string, args: string[], options: Deno.CommandOptions = {}): void {
  const streams = { stdin: "null", stdout: "inherit", stderr: "inherit" } as const;
  const { code } = new Deno.Command(program, { args, cwd: ROOT, ...streams, ...options }).outputSync();
  if (code !== 0) throw new Error(`"${program} ${args.join(" ")}" ended with exit code ${code}`);
}

/** Makes a folder empty, creating it if need be. */
export function emptyFolder(dir: string): void {
  Deno.mkdirSync(dir, { recursive: true });
  for (const { name } of Deno.readDirSync(dir)) Deno.removeSync(join(dir, name), { recursive: true });
}
