import { join, posix, resolve } from "node:path";
import { isLitter, stat, type WalkFilter } from "../../base/files.ts";
import { notIgnored } from "../../base/gitignore.ts";
import { isWithin, realPath, relativePath } from "../../base/paths.ts";
import { type Change, diffSnapshots, type Snapshot, snapshot } from "../../base/snapshot.ts";
import type { Workspace } from "../../project/project.ts";

/** A project's files as they were before a run. Paths are relative to the project. */
export interface TreeWatch {
  /** What differs now. */
  changes(): Change[];
  /** Whether `changes` would show a change to this file. */
  sees(path: string): boolean;
  /** A real path, and the others that led to it through links before the run. */
  namesOf(path: string): string[];
}

/** A real folder, and which of the files under it to watch. */
interface Area {
  folder: string;
  keep: WalkFilter;
}

/** A folder under the `.gitignore` files from `top` down. Their rules are read once, so a run cannot hide its writes. */
function area(folder: string, top = folder): Area {
  const [isKept, prefix] = [notIgnored(top), relativePath(top, folder)];
  return { folder, keep: (path, entry) => isKept(posix.join(prefix, path), entry) };
}

function covers({ folder, keep }: Area, file: string): boolean {
  const path = relativePath(folder, file);
  const entry = { name: posix.basename(path), isFile: true, isDirectory: false, isSymlink: false };
  return isWithin(folder, file) &&
    path.split("/").every((name, index, parts) => {
      const upTo = parts.slice(0, index + 1).join("/");
      return keep(upTo, upTo === path ? entry : { name, isFile: false, isDirectory: true, isSymlink: false });
    });
}

/** Starts watching what git would not ignore in a project, and its documents wherever they are. */
export function watchTree({ dir, gitRoot, flow }: Workspace): TreeWatch {
  const root = realPath(join(dir, flow.root));
  const project = area(dir, gitRoot);
  const areas = covers(project, join(root, "any.md")) ? [project] : [project, area(root)];
  const take = (): Snapshot =>
    new Map(
      areas.filter(({ folder }) => stat(folder)).flatMap(({ folder, keep }) => {
        const prefix = relativePath(dir, folder);
        return [...snapshot(folder, keep)].map(([path, print]) => [posix.join(prefix, path), print] as const);
      }),
    );
  const before = take();
  const links = [flow.root, ...[...before].filter(([, print]) => print.startsWith("link ")).map(([path]) => path)]
    .flatMap((path) => {
      try {
        return { path, target: realPath(join(dir, path)) };
      } catch {
        // A link that loops is a name for nothing.
        return [];
      }
    });
  function throughLinks(path: string): string[] {
    const file = resolve(dir, path);
    const leading = links.filter(({ target }) => isWithin(target, file));
    return [path, ...leading.map((link) => posix.join(link.path, relativePath(link.target, file)))];
  }

  return {
    changes: () => diffSnapshots(before, take()).filter(({ path }) => !isLitter(path)),
    sees: (path) => areas.some((area) => covers(area, realPath(resolve(dir, path)))),
    // A link to a file may itself lie in a folder that a link leads to.
    namesOf: (path) => [...new Set(throughLinks(path).flatMap(throughLinks))],
  };
}
