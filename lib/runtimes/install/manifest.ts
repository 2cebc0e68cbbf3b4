import { posix } from "node:path";
import * as v from "valibot";
import { HelixError } from "../../base/errors.ts";
import { sha256 } from "../../base/hash.ts";
import { realPath } from "../../base/paths.ts";
import { readState, type StateFormat, writeState } from "../../base/state.ts";
import { normalise } from "../../base/text.ts";
import type { Destination } from "./site.ts";

/** Where what `--force` replaces is kept: outside every skills folder, since a copy inside one would be loaded. */
export const BACKUPS = ".helix/backups";

const strings = v.array(v.string());

const settingsRecord = v.object({
  created: v.boolean(),
  /** Whether helix took a byte order mark off the file. */
  hadMark: v.optional(v.boolean()),
  /** The maps and lists that helix added, by their keys joined with dots; "" is the outermost. */
  containers: strings,
  entries: v.array(v.object({ keys: strings, id: v.string() })),
});

const schema = v.object({
  runtimes: strings,
  /** The fingerprint of each file that is wholly helix's, as it was written. */
  files: v.record(v.string(), v.string()),
  /** What helix added to files that it shares with the user. */
  settings: v.record(v.string(), settingsRecord),
  blocks: v.record(v.string(), v.object({ created: v.boolean(), hash: v.string() })),
  /** The folders that helix made. */
  folders: strings,
  /** Where each thing that was in the way now is. */
  backups: v.record(v.string(), v.string()),
});

/** What helix has put in a destination: enough to take it all out again. */
export type Manifest = v.InferOutput<typeof schema>;
export type SettingsRecord = v.InferOutput<typeof settingsRecord>;

export function emptyManifest(): Manifest {
  return { runtimes: [], files: {}, settings: {}, blocks: {}, folders: [], backups: {} };
}

/** Identifies a text whatever its line ends, so that a checkout with CRLF does not look edited. */
export function fingerprint(text: string): string {
  return sha256(normalise(text));
}

/** Identifies helix's lines in a user's file, however a formatter has spaced or wrapped them. */
export function blockPrint(lines: string): string {
  return fingerprint(lines.replace(/\s+/g, " "));
}

/** Whether a path is a folder's own or one below it, with no `..` to lead elsewhere. */
export function isUnder(folder: string, path: string): boolean {
  return (path === folder || path.startsWith(`${folder}/`)) && !/(^|[\\/])\.\.([\\/]|$)/.test(path);
}

/** The folder and format to keep the manifest with. Only a user's own home may link `.helix` elsewhere. */
function storage({ dir, manifest, bounds }: Destination): [string, StateFormat<Manifest>] {
  if (bounds) return [dir, { path: manifest, version: 1, schema }];
  return [realPath(`${dir}/${posix.dirname(manifest)}`), { path: posix.basename(manifest), version: 1, schema }];
}

/** A destination's manifest, if it has one. Refuses one that claims a path where helix never writes. */
export function readManifest(destination: Destination): Manifest | undefined {
  const manifest = readState(...storage(destination));
  const { bounds } = destination;
  if (!manifest || !bounds) return manifest;
  const owned = [...Object.keys(manifest.files), ...Object.keys(manifest.backups)];
  const stray = owned.find((path) => !bounds.some((bound) => isUnder(bound, path))) ??
    Object.values(manifest.backups).find((path) => !isUnder(BACKUPS, path));
  if (stray === undefined) return manifest;
  throw new HelixError(`The manifest lists "${stray}", where helix never writes`, {
    path: destination.manifest,
    help: "Remove that entry, or restore the file from git",
  });
}

export function writeManifest(destination: Destination, manifest: Manifest): void {
  writeState(...storage(destination), manifest);
}
