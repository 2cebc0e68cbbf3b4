import { join, posix } from "node:path";
import { stat, walk } from "../base/files.ts";
import { isWithin, realPath } from "../base/paths.ts";
import { DEFAULT_ROOT, type Flow } from "../project/project.ts";
import type { ArtifactType } from "./catalog.ts";

/** Where a type's documents go in a flow, relative to the project. May hold `{number}` and `{slug}`. */
export function locationOf({ id, output: { location } }: ArtifactType, flow: Flow): string {
  if (id === "principles") return flow.principles;
  return location.startsWith(`${DEFAULT_ROOT}/`)
    ? posix.join(flow.root, location.slice(DEFAULT_ROOT.length))
    : location;
}

const SKIPPED_FOLDERS = new Set(["worktrees", "node_modules"]);

/**
 * The Markdown files under a folder of `dir`, relative to `dir` and sorted. Skips hidden names, as DDx does.
 * A linked folder is entered, unless it leads to files that are listed anyway. A folder that cannot be listed is
 * given like a file, so that reading it reports why.
 */
export function markdownFiles(dir: string, folder: string, entered: string[] = []): string[] {
  const start = realPath(join(dir, folder));
  if (!stat(start)?.isDirectory) return [];
  entered.push(start);
  const prefix = folder === "." ? "" : `${folder}/`;
  const linkedFolders: string[] = [];
  const closed: string[] = [];
  const paths = walk(start, (path, { name, isFile, isDirectory, isSymlink }) => {
    if (name.startsWith(".") || SKIPPED_FOLDERS.has(name)) return false;
    const isMarkdown = /\.md$/i.test(name);
    if (!isSymlink) return isDirectory || (isFile && isMarkdown);
    const target = linkTarget(join(start, path));
    if (target && entered.some((seen) => isWithin(seen, target) || isWithin(target, seen))) return false;
    // Reading a link to a pipe or a terminal would never end.
    if (!target || stat(target)?.isFile) return isMarkdown;
    linkedFolders.push(prefix + path);
    return false;
  }, (path) => closed.push(posix.join(folder, path)));
  const linked = linkedFolders.flatMap((link) => markdownFiles(dir, link, entered));
  return paths.map((path) => prefix + path).concat(linked, closed).sort();
}

/** Where a link leads; undefined when it dangles or loops. */
function linkTarget(link: string): string | undefined {
  try {
    return Deno.realPathSync(link);
  } catch {
    return undefined;
  }
}
