import { Buffer } from "node:buffer";
import { join } from "node:path";
import { HelixError, systemReason } from "./errors.ts";
import { LIMITS } from "./limits.ts";
import { lineFinder, normalise } from "./text.ts";

const utf8 = new TextDecoder("utf-8", { ignoreBOM: true });

/** Whether a failed call means that there is no such path, including a file where a folder should be. */
export function isAbsent(error: unknown): boolean {
  return error instanceof Deno.errors.NotFound || (error as { code?: string }).code === "ENOTDIR";
}

/** What `read` gives, or undefined when this user may not read it, as with a database's files in a checkout. */
export function unlessClosed<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof Deno.errors.PermissionDenied) return undefined;
    throw error;
  }
}

/** What is at a path, following links unless told not to, or undefined when nothing is. */
export function stat(path: string, { follow = true } = {}): Deno.FileInfo | undefined {
  try {
    return follow ? Deno.statSync(path) : Deno.lstatSync(path);
  } catch (error) {
    if (isAbsent(error)) return undefined;
    throw new HelixError(`Cannot read: ${systemReason(error)}`, { path, help: "Check its permissions and links" });
  }
}

/** Every read goes through one buffer, which costs a large project far less than a stat and a new one for each file. */
let buffer = new Uint8Array(2 ** 16);

/** A file's bytes, valid until the next read. It stops at the limit, however large the file is. */
function readBounded(file: string, path: string, limit: number = LIMITS.fileBytes): Uint8Array | undefined {
  let handle: Deno.FsFile | undefined;
  let size = 0;
  try {
    handle = Deno.openSync(file);
    for (let more; size <= limit && (more = handle.readSync(buffer.subarray(size)));) {
      if ((size += more) < buffer.length) continue;
      const full = buffer;
      (buffer = new Uint8Array(size * 4)).set(full);
    }
  } catch (error) {
    if (isAbsent(error)) return undefined;
    const help = "Check that it is a file, and that you may read it";
    throw new HelixError(`Cannot read: ${systemReason(error)}`, { path, help });
  } finally {
    handle?.close();
  }
  if (size <= limit) return buffer.subarray(0, size);
  throw new HelixError(`Cannot read: larger than the limit of ${limit / 2 ** 20} MiB`, {
    path,
    help: "Split the file",
  });
}

/** A file's bytes, or undefined when there is no such file. `path` names it in errors. */
export function readBytes(file: string, path = file, limit?: number): Uint8Array | undefined {
  return readBounded(file, path, limit)?.slice();
}

/** Bytes as text, exactly as saved. Throws, naming the first bad line, when they are not UTF-8. */
export function decode(bytes: Uint8Array, path: string): string {
  const text = utf8.decode(bytes);
  // UTF-16 without a byte order mark is valid UTF-8 full of NULs. A replacement character may be the file's own.
  const replaced = text.includes("\ufffd") && !Buffer.from(text).equals(bytes);
  if (!replaced && !text.includes("\0")) return text;
  const line = lineFinder(text)(text.search(/[\0\ufffd]/));
  throw new HelixError("Cannot read: the text is not UTF-8", { path, line, help: "Save the file as UTF-8" });
}

/** A file's text exactly as saved, for editing; undefined when there is no such file. */
export function readRaw(file: string, path = file, limit?: number): string | undefined {
  const bytes = readBounded(file, path, limit);
  return bytes && decode(bytes, path);
}

/** A file's text with no byte order mark and LF line ends; undefined when there is no such file. */
export function readText(file: string, path = file, limit?: number): string | undefined {
  const raw = readRaw(file, path, limit);
  return raw && normalise(raw);
}

/** Like `readText`, for a file that must exist. */
export function requireText(file: string, path = file): string {
  const text = readText(file, path);
  if (text === undefined) throw new HelixError("No such file", { path, help: "Check the path" });
  return text;
}

/** Returns a folder that must exist. `path` names it in the error. */
export function requireFolder(dir: string, path = dir, help = "Check the path"): string {
  if (!stat(dir)?.isDirectory) throw new HelixError("No such folder", { path, help });
  return dir;
}

/** Whether a path is what a file manager leaves in any folder that it shows. */
export function isLitter(path: string): boolean {
  return /(?:^|\/)(?:\.DS_Store|Thumbs\.db|desktop\.ini)$/.test(path);
}

/** Decides whether a walk takes a file or enters a folder. `path` is relative to the walk's start, with `/`. */
export type WalkFilter = (path: string, entry: Deno.DirEntry) => boolean;

/** Is told of a folder that a walk may not list, by its path from the walk's start. */
export type OnClosed = (path: string, error: HelixError) => void;

function refuse(_path: string, error: HelixError): never {
  throw error;
}

function entriesOf(dir: string, folder: string, onClosed: OnClosed): Deno.DirEntry[] {
  try {
    return [...Deno.readDirSync(join(dir, folder))];
  } catch (error) {
    const details = { path: join(dir, folder), help: "Check the folder's permissions" };
    onClosed(folder.slice(0, -1), new HelixError(`Cannot read: ${systemReason(error)}`, details));
    return [];
  }
}

/** Every file and link under a folder, as sorted relative paths with `/`. Links are listed, never entered. */
export function walk(dir: string, keep: WalkFilter = () => true, onClosed: OnClosed = refuse): string[] {
  const found: string[] = [];
  const pending = [""];
  for (let folder = pending.pop(); folder !== undefined; folder = pending.pop()) {
    for (const entry of entriesOf(dir, folder, onClosed)) {
      const path = folder + entry.name;
      if (!keep(path, entry)) continue;
      if (entry.isDirectory) pending.push(`${path}/`);
      else found.push(path);
    }
  }
  return found.sort();
}
