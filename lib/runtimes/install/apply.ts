import { dirname } from "node:path";
import { HelixError, systemReason } from "../../base/errors.ts";
import { stableJson } from "../../base/state.ts";
import { writeAtomic } from "../../base/write.ts";
import { Disk } from "./disk.ts";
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
    if ([...Deno.readDirSync(real)].length) return true;
    attempt("remove", path, () => Deno.removeSync(real));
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
  let saved = stableJson(before);
  const save = (manifest: Manifest): void => {
    const text = stableJson(manifest);
    if (text !== saved) writeManifest(destination, manifest);
    saved = text;
  };
  const interim = inBetween(plan);
  if (plan.backups.length) save({ ...before, backups: interim.backups, folders: interim.folders });
  for (const { path, real, to } of plan.backups) move(path, real, new Disk(destination).entry(to).real);
  save(interim);
  for (const { path, real, after: text } of plan.edits) {
    if (text === undefined) attempt("remove", path, () => Deno.removeSync(real));
    else writeAtomic(real, text, path);
  }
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
