import { join, posix, resolve } from "node:path";
import { isWithin, realPath, relativePath } from "../base/paths.ts";
import type { Project } from "./project.ts";

/** What the project may call a file: its path as given, its real path, and its path through a root that is a link. */
export function projectPaths({ dir, flows }: Project, file: string): string[] {
  const real = realPath(resolve(file));
  const throughRoots = flows.flatMap(({ root }) => {
    const target = realPath(join(dir, root));
    return isWithin(target, real) ? posix.join(root, relativePath(target, real)) : [];
  });
  return [relativePath(dir, file), relativePath(dir, real), ...throughRoots];
}
