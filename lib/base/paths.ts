import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { HelixError, systemReason } from "./errors.ts";
import { isAbsent, stat } from "./files.ts";

/** The path from one place to another, with `/` on every system; "" when they are the same. */
export function relativePath(from: string, to: string): string {
  return relative(from, to).replaceAll(sep, "/");
}

/** Whether a path is the folder or lies under it, going by the names alone. */
export function isWithin(dir: string, path: string): boolean {
  const way = relativePath(dir, path);
  return way !== ".." && !way.startsWith("../") && !isAbsolute(way);
}

/** Where a path really leads once links are followed, whether or not anything is there yet. */
export function realPath(path: string): string {
  try {
    return Deno.realPathSync(path);
  } catch (error) {
    if (!isAbsent(error) || dirname(path) === path) {
      throw new HelixError(`Cannot follow the path: ${systemReason(error)}`, { path, help: "Check its links" });
    }
    const parent = realPath(dirname(path));
    const here = join(parent, basename(path));
    return stat(here, { follow: false })?.isSymlink ? realPath(resolve(parent, Deno.readLinkSync(here))) : here;
  }
}

/** The real location of `path`, taken from `dir`. Throws when `..`, an absolute path or a link leads out of `dir`. */
export function confine(dir: string, path: string): string {
  const real = realPath(resolve(dir, path));
  if (isWithin(realPath(dir), real)) return real;
  throw new HelixError(`This path leads outside the project, to ${real}`, {
    path,
    help: "Move its target into the project, or replace the link with a copy",
  });
}
