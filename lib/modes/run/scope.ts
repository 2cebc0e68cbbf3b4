import { tmpdir } from "node:os";
import { posix, resolve } from "node:path";
import { globMatcher, literalGlob } from "../../base/glob.ts";
import { isWithin, realPath } from "../../base/paths.ts";
import type { Change } from "../../base/snapshot.ts";
import { abridge } from "../../base/text.ts";
import type { Workspace } from "../../project/project.ts";
import type { Transcript } from "../../runtimes/headless/transcript.ts";
import type { GateCheck } from "../gate.ts";
import type { Mode } from "../modes.ts";
import type { TreeWatch } from "./tree_watch.ts";

/** What a mode may change, for a flow with this root. */
export function writableGlobs(root: string, mode: Mode): string[] {
  return mode.writes.map((glob) => posix.normalize(glob.replace("{root}", () => root)));
}

/** Tests a path, under any of the names that links give it, against the mode's scope. */
export function scopeOf({ flow }: Workspace, mode: Mode, tree: TreeWatch): (path: string) => boolean {
  const matches = globMatcher(writableGlobs(literalGlob(flow.root), mode));
  return (path) => tree.namesOf(path).some(matches);
}

/**
 * The writes that a transcript shows and a snapshot cannot: to ignored files, and beyond the project. Scratch files in
 * the temporary folder and notes in the runtime's own are not counted.
 */
export function unseenWrites({ dir }: Workspace, tree: TreeWatch, { writes }: Transcript, ownFolder: string): Change[] {
  const isScratch = (file: string): boolean =>
    !isWithin(dir, file) && [tmpdir(), ownFolder].some((folder) => isWithin(realPath(folder), realPath(file)));
  return writes.filter((path) => !tree.sees(path) && !isScratch(resolve(dir, path)))
    .map((path) => ({ path, kind: "modified" }));
}

/** Fails when any of these paths, which lie outside the mode's scope, changed. */
export function scopeCheck({ flow }: Workspace, mode: Mode, strays: string[]): GateCheck {
  const allowed = writableGlobs(flow.root, mode).join(", ") || "nothing";
  const detail = strays.length
    ? `${abridge(strays, 10)} changed, and ${mode.name} may write ${allowed}`
    : `no change outside what ${mode.name} may write`;
  return { name: "scope", passed: !strays.length, detail };
}
