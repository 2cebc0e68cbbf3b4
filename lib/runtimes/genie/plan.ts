import { sha256 } from "../../base/hash.ts";
import type { Installation } from "./installation.ts";

/** How a workspace's copy differs from the files that it should hold. */
export interface Plan {
  /** Missing, or helix's own from another version. */
  upload: string[];
  /** helix's own, and no longer wanted. */
  remove: string[];
  /** In the way or no longer wanted, but written or edited by someone else. */
  contested: string[];
  unchanged: string[];
}

/** Compares a workspace's copy with the wanted files. With none wanted, this plans an uninstall. */
export async function planChanges(installation: Installation, wanted: ReadonlyMap<string, string>): Promise<Plan> {
  const paths = [...new Set([...wanted.keys(), ...installation.recorded()])].sort();
  await installation.load(paths);
  const plan: Plan = { upload: [], remove: [], contested: [], unchanged: [] };
  for (const path of paths) {
    const text = wanted.get(path);
    const found = installation.hashOf(path);
    if (text !== undefined && found === sha256(text)) plan.unchanged.push(path);
    else if (found && !installation.isUntouched(path)) plan.contested.push(path);
    else plan[text === undefined ? "remove" : "upload"].push(path);
  }
  return plan;
}
