import { join, posix } from "node:path";
import { isLitter, readBytes, stat, walk } from "../../base/files.ts";
import { sha256 } from "../../base/hash.ts";
import { type Change, diffSnapshots, type Snapshot } from "../../base/snapshot.ts";
import { writeWithin } from "../../base/write.ts";
import { documentHash } from "../../documents/hash.ts";
import { DEFAULTS_PATH } from "../../principles/resolve.ts";
import { contentPath } from "../../project/content.ts";
import { MARKER_FILE } from "../../project/marker.ts";
import type { Project } from "../../project/project.ts";

const STATE_FOLDER = ".helix";

/** The files that are the user's and not an agent's, as they were before a run. Paths are relative to the project. */
export interface OwnedFiles {
  /** What a path is, if it is one of them. */
  kindOf(path: string): "principles" | "settings" | undefined;
  /** Those whose content differs now, whether or not git ignores them, and whatever links lead to them. */
  changes(): Change[];
  /** Copies a file's earlier content out of the project and returns the copy's path; undefined if it had none. */
  keep(path: string): string | undefined;
}

/** Starts watching every flow's principles, the defaults in a content folder, the marker and `.helix/`. */
export function watchOwnedFiles({ dir, flows, content }: Project): OwnedFiles {
  const principles = flows.map((flow) => flow.principles);
  if (content.folder) principles.push(posix.normalize(contentPath(content, DEFAULTS_PATH)));
  const state = join(dir, STATE_FOLDER);
  const take = (): Map<string, Uint8Array> => {
    const stored = stat(state)?.isDirectory
      ? walk(state, (path) => !isLitter(path)).map((path) => `${STATE_FOLDER}/${path}`)
      : [];
    const present = [...principles, MARKER_FILE, ...stored].filter((path) => stat(join(dir, path))?.isFile);
    return new Map(present.map((path) => [path, readBytes(join(dir, path), path, Infinity)!]));
  };
  // A stamp, which "helix stamp --all" gives the principles too, is no change to them.
  const hash = (path: string, bytes: Uint8Array): string =>
    principles.includes(path) ? documentHash(new TextDecoder().decode(bytes)) : sha256(bytes);
  const fingerprints = (contents: Map<string, Uint8Array>): Snapshot =>
    new Map([...contents].map(([path, bytes]) => [path, hash(path, bytes)]));
  const before = take();
  let copies: string | undefined;

  return {
    kindOf(path) {
      if (principles.includes(path)) return "principles";
      return [MARKER_FILE, STATE_FOLDER].includes(path.split("/")[0]) ? "settings" : undefined;
    },
    changes: () => diffSnapshots(fingerprints(before), fingerprints(take())),
    keep(path) {
      if (!before.has(path)) return undefined;
      copies ??= Deno.makeTempDirSync({ prefix: "helix-before-run-" });
      writeWithin(copies, path, before.get(path)!);
      return join(copies, path);
    },
  };
}
