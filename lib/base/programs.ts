import { delimiter, resolve } from "node:path";

const WINDOWS = Deno.build.os === "windows";

/** Where the system keeps its own programs, whatever PATH says. */
export const SYSTEM_PATH: string = WINDOWS ? "C:\\Windows\\System32" : "/usr/bin:/bin";

function isProgram(file: string): boolean {
  try {
    const { isFile, mode } = Deno.statSync(file);
    return isFile && (WINDOWS || Boolean(mode! & 0o111));
  } catch {
    // PATH often lists folders that are gone or closed to this user.
    return false;
  }
}

/**
 * The absolute path of a program, or undefined when there is none. A bare name is looked up in `searchPath`, and a
 * name with a slash is taken from `cwd`. Links are not followed.
 */
export function findProgram(name: string, searchPath = Deno.env.get("PATH") ?? "", cwd = "."): string | undefined {
  const folders = /[\\/]/.test(name) ? ["."] : searchPath.split(delimiter).filter(Boolean);
  const suffixes = WINDOWS && !/\.(exe|cmd|bat)$/i.test(name) ? [".exe", ".cmd", ".bat"] : [""];
  return folders.flatMap((folder) => suffixes.map((suffix) => resolve(cwd, folder, name + suffix))).find(isProgram);
}
