import { basename, dirname, join } from "node:path";
import { HelixError, systemReason } from "./errors.ts";
import { stat, unlessClosed } from "./files.ts";
import { sha256 } from "./hash.ts";
import { confine, realPath } from "./paths.ts";

/** Ends the name of a file that is still being written. */
export const PARTIAL_SUFFIX = ".helix-partial";

/** Throws unless this user may write to a file that exists. Replacing it by a rename would not ask. */
export function requireWritable(file: string, path: string): void {
  try {
    Deno.openSync(file, { write: true }).close();
  } catch (error) {
    const reason = error instanceof Deno.errors.PermissionDenied ? "the file is read-only" : systemReason(error);
    throw new HelixError(`Cannot write: ${reason}`, { path, help: "Make it writable and run this again" });
  }
}

/** Keeps a file its owner's when root, as in a container, replaces it. */
function keepOwner(partial: string, { uid, gid }: Deno.FileInfo): void {
  if (Deno.statSync(partial).uid !== uid) unlessClosed(() => Deno.chownSync(partial, uid, gid));
}

/**
 * Replaces a file in one step, or leaves it as it was. Makes missing folders, keeps permissions, and refuses a
 * read-only file. `file` must be a real path; `path` names it in errors. Hold `withLock` if others may write too.
 */
export function writeAtomic(file: string, data: string | Uint8Array, path = file): void {
  const old = stat(file);
  const mode = old?.mode ?? undefined;
  if (old?.isFile) requireWritable(file, path);
  // A fixed name lets a rerun clear away what a killed run left behind.
  const partial = join(dirname(file), `.${sha256(basename(file)).slice(0, 12)}${PARTIAL_SUFFIX}`);
  const discard = (): void => void (stat(partial, { follow: false }) && Deno.removeSync(partial));
  try {
    Deno.mkdirSync(dirname(file), { recursive: true });
    discard();
    const bytes = typeof data === "string" ? new TextEncoder().encode(data) : data;
    Deno.writeFileSync(partial, bytes, { createNew: true, mode: mode && mode & 0o777 });
    if (old) keepOwner(partial, old);
    Deno.renameSync(partial, file);
  } catch (error) {
    discard();
    throw new HelixError(`Cannot write: ${systemReason(error)}`, { path, help: "Fix that and run this again" });
  }
}

/** `writeAtomic` for a path taken from a project's folder, which it never leaves. */
export function writeWithin(dir: string, path: string, data: string | Uint8Array): void {
  writeAtomic(confine(dir, path), data, path);
}

/**
 * Runs synchronous work while no other helix process holds the lock on this folder. Read inside the lock whatever
 * the work rewrites. The system releases the lock if the process dies. Never nest two locks on one folder.
 */
export function withLock<T>(dir: string, work: () => T): T {
  // Windows cannot lock a folder, so a file named after it stands in.
  const handle = Deno.build.os === "windows"
    ? Deno.openSync(join(Deno.env.get("TEMP") ?? dir, `helix-${sha256(realPath(dir))}.lock`), {
      write: true,
      create: true,
    })
    : Deno.openSync(dir);
  try {
    handle.lockSync(true);
    return work();
  } finally {
    handle.close();
  }
}
