import { delimiter, join } from "node:path";
import { type Runtime, RUNTIMES } from "../runtimes.ts";
import { type Environment, homeFolder, userRoot } from "./site.ts";

/** What is at a path, if the user may look. A folder on PATH that they may not is no reason to stop. */
function visible(path: string): Deno.FileInfo | undefined {
  try {
    return Deno.statSync(path);
  } catch {
    return undefined;
  }
}

/** Whether a shell would find this program. */
export function isOnPath(program: string, env: Environment): boolean {
  const endings = Deno.build.os === "windows" ? [".exe", ".cmd", ".bat"] : [""];
  const folders = (env.PATH ?? env.Path ?? "").split(delimiter).filter(Boolean);
  return folders.some((folder) => endings.some((ending) => visible(join(folder, program + ending))?.isFile));
}

/** The runtimes that this user has: those on PATH, and those with a settings folder, as editor extensions leave. */
export function foundRuntimes(env: Environment): Runtime[] {
  const home = homeFolder(env);
  return RUNTIMES.filter((runtime) =>
    (home && visible(userRoot(runtime, home, env))) || isOnPath(runtime.program, env)
  );
}
