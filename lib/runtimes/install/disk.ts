import { join, posix, resolve, sep } from "node:path";
import { HelixError } from "../../base/errors.ts";
import { stat } from "../../base/files.ts";
import { confine, isWithin, realPath } from "../../base/paths.ts";
import type { Destination } from "./site.ts";

/** Where a path leads, and what is there. */
export interface Spot {
  real: string;
  info?: Deno.FileInfo;
}

/** Finds a destination's paths on disk, asking about each folder once and never about what is in a missing one. */
export class Disk {
  #spots = new Map<string, Spot>();
  #vacated = new Set<string>();

  constructor(readonly destination: Destination) {}

  /** Follows a path. Throws when a file stands where a folder must, or a link leads out of a bounded destination. */
  at(path: string): Spot {
    let spot = this.#spots.get(path);
    if (!spot) this.#spots.set(path, spot = this.#follow(path));
    return spot;
  }

  /** Like `at`, but a link at the end of the path is itself the answer. */
  entry(path: string): Spot {
    const folder = posix.dirname(path);
    const parent = this.at(folder);
    if (parent.info && !parent.info.isDirectory) {
      throw new HelixError("Cannot install: this is not a folder", { path: folder, help: "Move it out of the way" });
    }
    const name = posix.basename(path);
    if (name === ".." || name.includes("\\")) {
      throw new HelixError("Cannot use a path that may lead outside", { path, help: "Remove it from the manifest" });
    }
    const real = parent.real.endsWith(sep) ? parent.real + name : parent.real + sep + name;
    return { real, info: parent.info && !this.#vacated.has(real) ? stat(real, { follow: false }) : undefined };
  }

  /** Whether a path ends in a link that helix may not follow. */
  linksOutside(path: string): boolean {
    const { real, info } = this.entry(path);
    const { dir, bounds } = this.destination;
    return Boolean(bounds && info?.isSymlink && !isWithin(dir, realPath(real)));
  }

  /** From now on treats a real path as empty, because what is there will be moved away first. */
  vacate(real: string): void {
    this.#vacated.add(real);
    this.#spots.clear();
  }

  #follow(path: string): Spot {
    const { dir, bounds } = this.destination;
    const isTop = posix.dirname(path) === path || /^[A-Za-z]:$/.test(path);
    const entry = isTop ? undefined : this.entry(path);
    if (entry && !entry.info?.isSymlink) return entry;
    const real = bounds ? confine(dir, path) : realPath(resolve(dir, join(path, sep)));
    return { real, info: stat(real) };
  }
}
