import { posix } from "node:path";
import * as v from "valibot";
import { HelixError } from "../../base/errors.ts";
import { decode } from "../../base/files.ts";
import { globMatcher } from "../../base/glob.ts";
import type { Schema } from "../../base/schema.ts";
import { normalise } from "../../base/text.ts";
import { readYaml } from "../../base/yaml.ts";
import { converted, word, words } from "./fields.ts";
import type { Files, Sources } from "./sources.ts";

/** A change to one file. `restore` puts back what the file held at the start. */
export type FileStep =
  | { kind: "write"; path: string; data: string | Uint8Array }
  | { kind: "edit"; path: string; from: string; to: string }
  | { kind: "remove" | "restore"; path: string };

/** One thing that an agent does. None runs a command of the file's choosing, which could reach outside the copy. */
export type Step =
  | FileStep
  | { kind: "skill" }
  | { kind: "mode"; name: string }
  | { kind: "commit"; message: string; paths: string[]; amend: boolean }
  | { kind: "push"; hooks: boolean };

/** Stands for the runtime's skills folder at the start of a path. */
const SKILLS_FOLDER = "{skills}/";

/** Git and the runtimes take commands to run from hidden folders and a few hidden files. These others are only data. */
const SETTINGS = /(^|\/)(\.[^/]*\/|(\.git|git~1|\.mcp\.json|\.lsp\.json)[. ]*(\/|$))/i;
const HIDDEN_DATA = /^(\.helix\/|\.specify\/|\.github\/workflows\/|\.ddx\/(?=beads\.jsonl$))/;

/** Where a step may write. Only an outcome that no runtime ever sees may change the skill, which can hold commands. */
export type Reach = "project" | "project and skills";

function projectPath(written: string, reach: Reach): string {
  const path = posix.normalize(written.replaceAll("\\", "/"));
  if (/^(\/|\.\.?(\/|$)|\w:|~|\s)|[\s/]$|\p{Cc}/u.test(path)) {
    throw new HelixError(`"${written}" is not a file inside the project`, { help: "Give a path from its top folder" });
  }
  if (SETTINGS.test(path.replace(HIDDEN_DATA, "")) || (reach === "project" && path.startsWith(SKILLS_FOLDER))) {
    throw new HelixError(`"${written}" is where git or a runtime may take commands from`, { help: "Leave it out" });
  }
  return path;
}

function copies(files: Files, reach: Reach, only?: string[]): FileStep[] {
  const wanted = only ? [...files.keys()].filter(globMatcher(only)) : [...files.keys()];
  if (!wanted.length) throw new HelixError("There is nothing to copy", { help: 'Correct the folder or "only"' });
  return wanted.map((name) => ({ kind: "write", path: projectPath(name, reach), data: files.get(name)! }));
}

function pathSchema(reach: Reach): Schema<string> {
  return converted(word, (written) => projectPath(written, reach));
}

/** How each step is written, by the key that names it. */
type Forms<S> = Record<string, Schema<S | S[]>>;

function form<E extends v.ObjectEntries, S>(
  entries: E,
  read: (step: v.InferOutput<v.StrictObjectSchema<E, undefined>>) => S,
): Schema<S> {
  return converted(v.strictObject(entries), read);
}

function listOf<S>(forms: Forms<S>): Schema<S[]> {
  const names = Object.keys(forms);
  const unknown = converted(v.unknown(), (): never => {
    throw new HelixError(`A step here has one of the keys ${names.join(", ")}`);
  });
  const step = v.lazy((written) => forms[names.find((name) => Object.hasOwn(Object(written), name)) ?? ""] ?? unknown);
  return converted(v.nullish(v.array(step), []), (steps) => steps.flat() as S[]);
}

function fileForms(sources: Sources, reach: Reach): Forms<FileStep> {
  const path = pathSchema(reach);
  const including = new Set<string>();
  function include(reference: string): FileStep[] {
    const file = sources.file(reference);
    if (including.has(file.path)) throw new HelixError("This file includes itself", { path: file.path });
    including.add(file.path);
    const steps = readYaml(file.text, file, listOf(forms));
    including.delete(file.path);
    return steps;
  }
  const forms: Forms<FileStep> = {
    copy: form(
      { copy: converted(word, sources.folder), only: v.optional(words) },
      ({ copy, only }) => copies(copy, reach, only),
    ),
    include: form({ include: converted(word, include) }, (step) => step.include),
    write: form({ write: path, text: v.string() }, ({ write, text }) => ({ kind: "write", path: write, data: text })),
    edit: form(
      { edit: path, from: word, to: v.string() },
      ({ edit, from, to }) => ({ kind: "edit", path: edit, from, to }),
    ),
    remove: form({ remove: path }, ({ remove }) => ({ kind: "remove", path: remove })),
    restore: form({ restore: path }, ({ restore }) => ({ kind: "restore", path: restore })),
  };
  return forms;
}

/** A list of steps that only change files. */
export function fileSteps(sources: Sources): Schema<FileStep[]> {
  return listOf(fileForms(sources, "project"));
}

/** A list of an agent's steps. */
export function agentSteps(sources: Sources, reach: Reach): Schema<Step[]> {
  const modeName = v.pipe(v.string(), v.regex(/^\w[\w-]*$/, "Give the name of a mode"));
  return listOf<Step>({
    ...fileForms(sources, reach),
    skill: form({ skill: v.literal("helix") }, () => ({ kind: "skill" })),
    mode: form({ mode: modeName }, ({ mode }) => ({ kind: "mode", name: mode })),
    commit: form(
      { commit: word, paths: v.array(pathSchema("project")), amend: v.optional(v.boolean(), false) },
      ({ commit, paths, amend }) => ({ kind: "commit", message: commit, paths, amend }),
    ),
    push: form(
      { push: v.literal("origin"), hooks: v.optional(v.boolean(), true) },
      ({ hooks }) => ({ kind: "push", hooks }),
    ),
  });
}

/** A file's data as normalised text. */
export function textOf(data: string | Uint8Array, path: string): string {
  return typeof data === "string" ? data : normalise(decode(data, path));
}

/** Replaces the first `from` in a text. Throws when there is none, since the step would then prove nothing. */
export function replaceOnce(text: string, { from, to }: { from: string; to: string }, subject: string): string {
  if (text.includes(from)) return text.replace(from, () => to);
  throw new HelixError(`Cannot change ${subject}: it has no ${JSON.stringify(from)}`, { help: 'Correct "from"' });
}

/** Applies a step to files in memory, and returns the path that it changed. `start` is what `restore` goes back to. */
export function applyStep(files: Files, step: FileStep, start: Files, skills?: string): string {
  const path = skills && step.path.startsWith(SKILLS_FOLDER)
    ? posix.join(skills, step.path.slice(SKILLS_FOLDER.length))
    : step.path;
  const data = files.get(path);
  if (step.kind === "write") files.set(path, step.data);
  else if (step.kind === "restore" && start.has(path)) files.set(path, start.get(path)!);
  else if (data === undefined) {
    throw new HelixError(`Cannot ${step.kind} ${path}: there is no such file by then`, { help: "Correct the path" });
  } else if (step.kind === "edit") files.set(path, replaceOnce(textOf(data, path), step, path));
  else files.delete(path);
  return path;
}

/** The files that these steps make of `start`. */
export function filesAfter(steps: readonly Step[], start: Files = new Map(), skills?: string): Files {
  const files = new Map(start);
  for (const step of steps) if ("path" in step) applyStep(files, step, start, skills);
  return files;
}
