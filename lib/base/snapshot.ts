import { join } from "node:path";
import { unlessClosed, walk, type WalkFilter } from "./files.ts";
import { sha256 } from "./hash.ts";
import { compareText } from "./text.ts";

/** A fingerprint for each file under a folder, by relative path. */
export type Snapshot = Map<string, string>;

export interface Change {
  path: string;
  kind: "added" | "modified" | "deleted";
}

/** Larger files are known by size and time, so that a data set is never read whole. */
const HASHED_BYTES = 4 * 2 ** 20;

function fingerprint(file: string): string {
  const info = Deno.lstatSync(file);
  if (info.isSymlink) return `link ${Deno.readLinkSync(file)}`;
  const bytes = info.isFile && info.size <= HASHED_BYTES && unlessClosed(() => Deno.readFileSync(file));
  return bytes ? sha256(bytes) : `${info.size} ${info.mtime?.getTime()}`;
}

/** Records the files under a folder, apart from `.git`, closed folders and whatever `keep` rejects. */
export function snapshot(dir: string, keep: WalkFilter = () => true): Snapshot {
  const paths = walk(dir, (path, entry) => entry.name !== ".git" && keep(path, entry), () => {});
  return new Map(paths.map((path) => [path, fingerprint(join(dir, path))]));
}

/** What differs between two snapshots, sorted by path. */
export function diffSnapshots(before: Snapshot, after: Snapshot): Change[] {
  const changes: Change[] = [];
  for (const [path, print] of after) {
    if (before.get(path) !== print) changes.push({ path, kind: before.has(path) ? "modified" : "added" });
  }
  for (const path of before.keys()) if (!after.has(path)) changes.push({ path, kind: "deleted" });
  return changes.sort((a, b) => compareText(a.path, b.path));
}
