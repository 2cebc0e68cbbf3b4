import { join, resolve } from "node:path";
import { HelixError } from "./errors.ts";
import { stat } from "./files.ts";

type Environment = Record<string, string | undefined>;

/** The user's home folder, if the environment names one that exists. Asking the system takes a further permission. */
export function homeFolder(env: Environment): string | undefined {
  const home = Deno.build.os === "windows" ? env.USERPROFILE : env.HOME;
  return home && stat(home)?.isDirectory ? resolve(home) : undefined;
}

/** Like `homeFolder`, but throws when there is none. */
export function requireHome(env: Environment): string {
  const home = homeFolder(env);
  if (home) return home;
  throw new HelixError("Cannot find your home folder", { help: "Set HOME to a folder that exists" });
}

/** helix's folder in the user's cache. It may not exist yet. */
export function cacheFolder(): string {
  const env = Deno.env.toObject();
  return join(env.XDG_CACHE_HOME || join(requireHome(env), ".cache"), "helix");
}
