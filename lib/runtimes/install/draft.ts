import { dirname } from "node:path";
import { readBytes, readRaw, stat } from "../../base/files.ts";
import { isWithin, relativePath } from "../../base/paths.ts";
import { requireWritable } from "../../base/write.ts";
import type { Disk } from "./disk.ts";
import { BACKUPS } from "./manifest.ts";

/** A file to write, or with no `after`, to delete. `real` is where its path leads. */
export interface Edit {
  path: string;
  real: string;
  before?: string;
  after?: string;
}

/** Something of the user's to move out of the way. */
export interface Backup {
  path: string;
  real: string;
  to: string;
}

/** A destination's files as they will be. Paths that are linked to one file share one edit. Nothing here writes. */
export class Draft {
  #edits = new Map<string, Edit>();
  readonly backups: Backup[] = [];

  constructor(readonly disk: Disk) {}

  #open(path: string, read: (real: string) => string | undefined): Edit {
    const { real, info } = this.disk.at(path);
    let edit = this.#edits.get(real);
    if (!edit) {
      const text = info && read(real);
      this.#edits.set(real, edit = { path, real, before: text, after: text });
    }
    return edit;
  }

  /** A file shared with the user, to change through `after`. Throws when it is not UTF-8. */
  shared(path: string): Edit {
    return this.#open(path, (real) => readRaw(real, path));
  }

  /** A file that is only ever replaced whole, so that any bytes will do. */
  whole(path: string): Edit {
    return this.#open(path, (real) => new TextDecoder("utf-8", { ignoreBOM: true }).decode(readBytes(real, path)));
  }

  #backupPath(path: string): string {
    const name = `${BACKUPS}/${path.replace(/^\W+/, "").replace(/[/:]\.?/g, "-")}`;
    const isTaken = (to: string): boolean => !!this.disk.entry(to).info || this.backups.some((one) => one.to === to);
    let to = name;
    for (let number = 2; isTaken(to); number++) to = `${name}.${number}`;
    return to;
  }

  /** Plans a copy of a shared file as it was found, to be written before any other edit. */
  copy({ path, before }: Edit): void {
    const copy = Object.assign(this.whole(this.#backupPath(path)), { after: before });
    this.#edits = new Map([[copy.real, copy], ...this.#edits]);
  }

  /** Plans to move what is at a path, a link rather than its target, and returns where to. */
  backUp(path: string): string | undefined {
    const { real, info } = this.disk.entry(path);
    if (!info) return undefined;
    const to = this.#backupPath(path);
    this.backups.push({ path, real, to });
    this.disk.vacate(real);
    for (const file of this.#edits.keys()) if (isWithin(real, file)) this.#edits.delete(file);
    return to;
  }

  /** The edits that change something. Throws when one is to a read-only file. */
  changes(): Edit[] {
    const edits = [...this.#edits.values()].filter(({ before, after }) => before !== after);
    for (const { path, real, before } of edits) if (before !== undefined) requireWritable(real, path);
    return edits;
  }

  /** The folders that writing to these paths would make, by where they really are. */
  missingFolders(paths: string[]): string[] {
    const { dir } = this.disk.destination;
    const missing = new Set<string>();
    for (const path of paths) {
      let folder = dirname(this.disk.at(path).real);
      const isEmptied = (): boolean => this.backups.some(({ real }) => isWithin(real, folder));
      for (; !missing.has(folder) && (isEmptied() || !stat(folder)); folder = dirname(folder)) missing.add(folder);
    }
    return [...missing].map((folder) =>
      isWithin(dir, folder) ? relativePath(dir, folder) : folder.replaceAll("\\", "/")
    );
  }
}
