import { join } from "node:path";
import { stat } from "../../base/files.ts";
import { homeFolder } from "../../base/home.ts";
import { findProgram } from "../../base/programs.ts";
import { type Environment, findRuntime, MAIN_RUNTIMES, type Runtime, RUNTIMES } from "../runtimes.ts";
import { installedRuntimes } from "./install.ts";
import { type Site, userRoot } from "./site.ts";

/** Whether a shell with this environment would find a program. */
export function isOnPath(program: string, env: Environment): boolean {
  return findProgram(program, env.PATH ?? env.Path ?? "") !== undefined;
}

/** The runtimes that this user has: those on PATH, and those with a settings folder, as editor extensions leave. */
export function foundRuntimes(env: Environment): Runtime[] {
  const home = homeFolder(env);
  return RUNTIMES.filter((runtime) => isOnPath(runtime.program, env) || (home && stat(userRoot(runtime, home, env))));
}

/** Whether DDx may keep this project's work items outside it, where it stops looking once there is a `.ddx/`. */
export function mayHideDdxState(runtime: Runtime, { project }: Site, env: Environment): boolean {
  const home = runtime.id === "ddx" && project && homeFolder(env);
  if (!home || !stat(join(userRoot(runtime, home, env), "projects"))) return false;
  const folder = join(project.dir, ".ddx");
  return !stat(folder)?.isDirectory || [...Deno.readDirSync(folder)].every(({ name }) => name === "plugins");
}

/** What to install when nothing is named: the runtimes found or already there, and failing those the main three. */
export function defaultRuntimes(site: Site, env: Environment): Runtime[] {
  const known = [...foundRuntimes(env).filter((one) => !mayHideDdxState(one, site, env)), ...installedRuntimes(site)];
  return known.length ? known : MAIN_RUNTIMES.map(findRuntime);
}
