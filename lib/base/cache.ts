import { homedir } from "node:os";
import { join } from "node:path";

/** helix's folder in the user's cache. It may not exist yet. */
export function cacheFolder(): string {
  return join(Deno.env.get("XDG_CACHE_HOME") || join(homedir(), ".cache"), "helix");
}
