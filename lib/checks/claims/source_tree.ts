import { join, posix } from "node:path";
import { stat, unlessClosed, walk } from "../../base/files.ts";
import { notIgnored } from "../../base/gitignore.ts";
import { LIMITS } from "../../base/limits.ts";
import type { Project } from "../../project/project.ts";
import { CODE_ENDING } from "./names.ts";

const CODE_FILE = new RegExp(`\\.(?:${CODE_ENDING})$`);
/** Dependencies and agents' own folders, which are never the project's source even when nothing ignores them. */
const FOREIGN = new Set(["node_modules", ".venv", ".claude", ".agents", ".codex", ".ddx", ".helix", "worktrees"]);

/** Every package has one of these, so its folder is part of its name. */
const COMMON_NAME = /[^/.]+\/(?:index|main|mod|lib|__init__|page|layout|route)\.\w+$/;

/** What a file is still known by after a move. */
const lastingName = (path: string): string => (COMMON_NAME.exec(path)?.[0] ?? posix.basename(path)).toLowerCase();

/** A project's source code, as far as git would see it. */
export interface SourceTree {
  files: string[];
  read(path: string): string;
  /** Whether a path, as a document in `folder` wrote it, could be true: it is there, moved, or beyond our sight. */
  mayHold(path: string, folder: string): boolean;
}

/** Lists the source files of a project, honouring `.gitignore`. */
export function readSourceTree({ dir }: Project): SourceTree {
  const isKept = notIgnored(dir);
  const unseen = new Set<string>();
  const files = walk(dir, (path, entry) => {
    if (entry.isFile && !CODE_FILE.test(entry.name)) return false;
    const kept = !entry.isSymlink && !FOREIGN.has(entry.name) && isKept(path, entry);
    if (!kept) unseen.add(path);
    return kept;
  }, (closed) => unseen.add(closed));
  let names: Set<string> | undefined;

  /** Whether git would ignore the path or a folder above it, so that it may exist only after a build. */
  const isUnseen = (path: string): boolean =>
    path.split("/").some((name, index, parts) => {
      const upTo = parts.slice(0, index + 1).join("/");
      const isFile = upTo === path;
      return FOREIGN.has(name) || unseen.has(upTo) ||
        !isKept(upTo, { name, isFile, isDirectory: !isFile, isSymlink: false });
    });

  return {
    files,
    read(path) {
      const file = join(dir, path);
      return unlessClosed(() => Deno.statSync(file).size > LIMITS.fileBytes ? "" : Deno.readTextFileSync(file)) ?? "";
    },
    mayHold(written, folder) {
      names ??= new Set(files.flatMap((file) => [posix.basename(file).toLowerCase(), lastingName(file)]));
      const path = posix.normalize(written);
      return names.has(lastingName(path)) ||
        (path.startsWith("..") ? posix.join(folder, path).startsWith("..") : isUnseen(path)) ||
        stat(join(dir, folder, path)) !== undefined;
    },
  };
}
