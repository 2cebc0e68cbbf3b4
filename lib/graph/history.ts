import { join } from "node:path";
import { tryGit } from "../base/git.ts";
import { realPath, relativePath } from "../base/paths.ts";
import { normalise } from "../base/text.ts";
import { documentHash } from "../documents/hash.ts";

/** A committed version of a document. */
export interface Revision {
  commit: string;
  date: string;
  text: string;
}

/** A version of a file as git's log lists it. */
interface Version {
  commit: string;
  date: string;
  blob: string;
}

const NO_BLOB = /^0+$/;

/** Every version of every Markdown file, newest first, by path; and for a renamed file, the path it had before. */
function readLog(dir: string): { versions: Map<string, Version[]>; formerPaths: Map<string, string> } {
  const format = ["--format=%x01%h %as", "--raw", "--no-abbrev", "-z", "-M", "--relative", "--no-show-signature"];
  const log = tryGit(dir, "log", ...format, "--diff-merges=first-parent", "--", ":(icase)*.md") ?? "";
  const versions = new Map<string, Version[]>();
  const formerPaths = new Map<string, string>();
  for (const record of log.split("\x01")) {
    const [header, ...fields] = record.split("\0");
    const [commit, date] = header.split(" ");
    for (let index = 0; index + 1 < fields.length;) {
      const [, , , blob, status] = fields[index++].split(" ");
      const former = status.startsWith("R") ? fields[index++] : undefined;
      const path = fields[index++];
      if (former && !formerPaths.has(path)) formerPaths.set(path, former);
      if (!versions.has(path)) versions.set(path, []);
      if (!NO_BLOB.test(blob)) versions.get(path)!.push({ commit: commit.slice(0, 10), date, blob });
    }
  }
  return { versions, formerPaths };
}

/** The texts of some blobs, in order, from one git process. */
async function readBlobs(dir: string, blobs: string[]): Promise<string[]> {
  const args = ["cat-file", "--batch"];
  const child = new Deno.Command("git", { args, cwd: dir, stdin: "piped", stdout: "piped", stderr: "null" }).spawn();
  const [{ stdout }] = await Promise.all([child.output(), new Blob([blobs.join("\n")]).stream().pipeTo(child.stdin)]);
  const decoder = new TextDecoder();
  let offset = 0;
  return blobs.map(() => {
    const start = stdout.indexOf(10, offset) + 1;
    const size = Number(decoder.decode(stdout.subarray(offset, start)).split(" ")[2] ?? -1);
    offset = start + size + 1;
    return decoder.decode(stdout.subarray(start, start + size));
  });
}

/**
 * Finds in git the versions that had these content hashes, given by path, and returns them by hash.
 * Follows renames. Without git, or for a version that was never committed, the hash is simply absent.
 */
export async function findRevisions(dir: string, wanted: Map<string, Set<string>>): Promise<Map<string, Revision>> {
  const found = new Map<string, Revision>();
  if (!wanted.size) return found;
  const { versions, formerPaths } = readLog(dir);
  let searches = [...wanted].map(([path, hashes]) => {
    // Git knows a file under a linked folder only by its real path.
    const paths = new Set([path, relativePath(dir, realPath(join(dir, path)))]);
    for (const known of paths) paths.add(formerPaths.get(known) ?? known);
    return { hashes: [...hashes], queue: [...paths].flatMap((path) => versions.get(path) ?? []) };
  });
  // The reviewed version is nearly always recent, so look at a few first, and further back only for what is left.
  for (let batch = 4;; batch = Math.min(batch * 4, 1024)) {
    searches = searches.filter(({ hashes, queue }) => queue.length && hashes.some((hash) => !found.has(hash)));
    if (!searches.length) return found;
    const round = searches.flatMap(({ queue }) => queue.splice(0, batch));
    const texts = await readBlobs(dir, round.map(({ blob }) => blob));
    for (const [index, { commit, date }] of round.entries()) {
      const hash = documentHash(texts[index]);
      if (!found.has(hash)) found.set(hash, { commit, date, text: normalise(texts[index]) });
    }
  }
}
