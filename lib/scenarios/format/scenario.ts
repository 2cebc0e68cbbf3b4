import * as v from "valibot";
import { describeError, HelixError } from "../../base/errors.ts";
import { sha256 } from "../../base/hash.ts";
import type { Schema } from "../../base/schema.ts";
import { unknownName } from "../../base/suggest.ts";
import { readYaml } from "../../base/yaml.ts";
import type { Mode } from "../../modes/modes.ts";
import { MARKER_FILE, readMarker } from "../../project/marker.ts";
import type { Check } from "../checks/check.ts";
import { checkSchema } from "../checks/kinds.ts";
import { converted, identifier, word } from "./fields.ts";
import { type Turn, turnsSchema } from "./script.ts";
import type { Files, Sources } from "./sources.ts";
import { filesAfter, type FileStep, fileSteps, textOf } from "./steps.ts";

/** What some runtimes lack: the catalog's files, writing several long documents in a turn, a writable repository. */
export const NEEDS = ["catalog", "long-form", "git"] as const;

/** A user's journey and how to judge it, the same for every runtime. */
export interface Scenario {
  /** Its file, for errors. */
  path: string;
  id: string;
  /** A word that also selects it and names its recordings. Default: its id. */
  name: string;
  /** A hash of its file and of all that the file refers to. */
  hash: string;
  title: string;
  core: boolean;
  needs: (typeof NEEDS)[number][];
  shell: Mode["shell"];
  /** The files of the first commit, and the changes in the worktree on top of them. */
  start: Files;
  stamp: boolean;
  uncommitted: FileStep[];
  turns: Turn[];
  checks: Check[];
}

/** A skill can hold commands that a runtime runs as it loads, so only the caller may choose one. */
function startingFiles(steps: FileStep[]): Files {
  const files = filesAfter(steps);
  if (!readMarker(textOf(files.get(MARKER_FILE) ?? "", MARKER_FILE)).content) return files;
  throw new HelixError(`A scenario's ${MARKER_FILE} cannot set "content"`, { help: "Give that folder as --content" });
}

function scenarioSchema(sources: Sources): Schema<Omit<Scenario, "path" | "hash" | "name"> & { name?: string }> {
  return v.strictObject({
    id: identifier,
    name: v.optional(identifier),
    title: word,
    core: v.optional(v.boolean(), false),
    needs: v.optional(v.array(v.picklist(NEEDS)), []),
    shell: v.optional(v.picklist(["helix", "git", "any"]), "helix"),
    start: v.optional(converted(fileSteps(sources), startingFiles), []),
    stamp: v.optional(v.boolean(), false),
    uncommitted: v.optional(fileSteps(sources), []),
    turns: turnsSchema(sources),
    checks: v.pipe(v.array(checkSchema(sources)), v.nonEmpty("Add a check")),
  });
}

/** The same sources, which add the hash of all that they read to `seen`. */
export function watched(sources: Sources, seen: string[]): Sources {
  return {
    ...sources,
    file(reference) {
      const file = sources.file(reference);
      seen.push(sha256(file.text));
      return file;
    },
    folder(reference) {
      const files = sources.folder(reference);
      for (const [path, data] of files) seen.push(path, sha256(data));
      return files;
    },
  };
}

function answersTo({ id, name }: Scenario, word: string): boolean {
  return [id, name].some((own) => own.toLowerCase() === word.toLowerCase());
}

/** Every scenario of a folder, in the order of their files. Throws at the first mistake, with its file and line. */
export function loadScenarios(folder: Sources): Scenario[] {
  const seen: string[] = [];
  const sources = watched(folder, seen);
  const schema = scenarioSchema(sources);
  const scenarios: Scenario[] = [];
  for (const reference of sources.scenarios()) {
    const { path, text } = sources.file(reference);
    const read = readYaml(text, { path }, schema);
    const scenario = { ...read, name: read.name ?? read.id, path, hash: sha256(seen.splice(0).join()) };
    for (const word of [scenario.id, scenario.name]) {
      const twin = scenarios.find((other) => answersTo(other, word));
      if (twin) throw new HelixError(`"${word}" also names ${twin.path}`, { path, help: "Rename one of the two" });
    }
    scenarios.push(scenario);
  }
  if (scenarios.length) return scenarios;
  throw new HelixError("The folder holds no scenario", { help: "Put each scenario in a .yml file at its top" });
}

/** The scenario with this id or name. Throws with the nearest otherwise. */
export function findScenario(scenarios: readonly Scenario[], word: string): Scenario {
  const found = scenarios.find((scenario) => answersTo(scenario, word));
  if (!found) throw unknownName("scenario", word, [...new Set(scenarios.flatMap(({ id, name }) => [id, name]))]);
  return found;
}

/** Runs work on one part of a scenario, and names both in any error. */
export function inScenario<T>({ path }: { path?: string }, part: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof HelixError)) throw error;
    throw new HelixError(`In ${part}: ${describeError(error)}`, { path, help: error.details.help });
  }
}
