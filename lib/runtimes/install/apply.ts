import { dirname } from "node:path";
import { HelixError, systemReason } from "../../base/errors.ts";
import { stat } from "../../base/files.ts";
import { PARTIAL_SUFFIX, writeAtomic } from "../../base/write.ts";
import { Disk } from "./disk.ts";
import type { Edit } from "./draft.ts";
import { type Manifest, writeManifest } from "./manifest.ts";
import type { Plan } from "./plan.ts";

function attempt(verb: string, path: string, step: () => void): void {
  try {
    step();
  } catch (error) {
    throw new HelixError(`Cannot ${verb}: ${systemReason(error)}`, { path, help: "Fix that and run this again" });
  }
}

function move(path: string, from: string, to: string): void {
  attempt("move", path, () => {
    Deno.mkdirSync(dirname(to), { recursive: true });
    Deno.renameSync(from, to);
  });
}

/** Makes a folder and all its files in one step, which takes a third of the time of one step for each. */
function createFolder(real: string, edits: Edit[]): void {
  const partial = real + PARTIAL_SUFFIX;
  if (stat(partial, { follow: false })) Deno.removeSync(partial, { recursive: true });
  const files = edits.map((edit) => [partial + edit.real.slice(real.length), edit.after!]);
  for (const folder of new Set(files.map(([file]) => dirname(file)))) Deno.mkdirSync(folder, { recursive: true });
  for (const [file, text] of files) Deno.writeTextFileSync(file, text);
  Deno.renameSync(partial, real);
}

/** A new skill's references go first, so that a runtime never finds its SKILL.md without them. */
function applyEdits({ destination, edits }: Plan): void {
  const references = ({ path }: Edit): string => /^.*skills\/helix\/references(?=\/)/.exec(path)?.[0] ?? "";
  const groups = [...Map.groupBy(edits, references)].sort(([a], [b]) => b.length - a.length);
  for (const [folder, group] of groups) {
    const spot = folder ? new Disk(destination).at(folder) : undefined;
    if (spot && !spot.info) {
      attempt("write", folder, () => createFolder(spot.real, group));
      continue;
    }
    for (const { path, real, after: text } of group) {
      if (text === undefined) attempt("remove", path, () => Deno.removeSync(real));
      else writeAtomic(real, text, path);
    }
  }
}

/** A manifest that is true at every point on the way, so that a rerun or an uninstall can finish a killed run. */
function inBetween({ before, after }: Plan): Manifest {
  return {
    runtimes: [...new Set([...before.runtimes, ...after.runtimes])],
    // An old fingerprint wins: a file that has its new text is recognised without one.
    files: { ...after.files, ...before.files },
    settings: { ...before.settings, ...after.settings },
    blocks: { ...after.blocks, ...before.blocks },
    folders: after.folders,
    backups: { ...before.backups, ...after.backups },
  };
}

/** Removes those of helix's folders that are empty, deepest first, and returns the rest. */
function pruneFolders({ destination }: Plan, folders: string[]): string[] {
  const disk = new Disk(destination);
  return folders.toReversed().filter((path) => {
    const { real, info } = disk.entry(path);
    if (!info?.isDirectory) return false;
    // What a killed run left half-written is no reason to keep a folder.
    if ([...Deno.readDirSync(real)].some(({ name }) => !name.endsWith(PARTIAL_SUFFIX))) return true;
    attempt("remove", path, () => Deno.removeSync(real, { recursive: true }));
    return false;
  }).reverse();
}

/** Puts backups back where nothing is now, and returns the paths of those that it did. */
function restore({ destination, before, restores }: Plan): string[] {
  return restores.filter((path) => {
    const disk = new Disk(destination);
    const [backup, place] = [disk.entry(before.backups[path]), disk.entry(path)];
    if (!backup.info || place.info) return false;
    move(path, backup.real, place.real);
    return true;
  });
}

/** Carries out a plan, and returns the paths that it restored. Hold the destination's lock from planning on. */
export function applyPlan(plan: Plan): string[] {
  const { destination, before, after } = plan;
  if (!before.runtimes.length && !after.runtimes.length && !Object.keys(before.backups).length) return [];
  let saved = JSON.stringify(before);
  const save = (manifest: Manifest): void => {
    const text = JSON.stringify(manifest);
    if (text !== saved) writeManifest(destination, manifest);
    saved = text;
  };
  const interim = inBetween(plan);
  if (plan.backups.length) save({ ...before, backups: interim.backups, folders: interim.folders });
  for (const { path, real, to } of plan.backups) move(path, real, new Disk(destination).entry(to).real);
  save(interim);
  applyEdits(plan);
  const isRemoving = interim.runtimes.length > after.runtimes.length || plan.edits.some((edit) => !edit.after);
  if (!isRemoving) {
    save(after);
    return [];
  }
  const folders = pruneFolders(plan, after.folders);
  const restored = restore(plan);
  if (after.runtimes.length) {
    save({ ...after, folders: pruneFolders(plan, folders) });
  } else {
    const { real } = new Disk(destination).at(destination.manifest);
    attempt("remove", destination.manifest, () => Deno.removeSync(real));
    pruneFolders(plan, folders);
  }
  return restored;
}
