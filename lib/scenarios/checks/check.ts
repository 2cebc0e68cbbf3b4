import * as v from "valibot";
import { describeError, HelixError } from "../../base/errors.ts";
import { requireText } from "../../base/files.ts";
import type { Finding } from "../../base/findings.ts";
import { globMatcher } from "../../base/glob.ts";
import { confine } from "../../base/paths.ts";
import type { Schema } from "../../base/schema.ts";
import type { TextFile } from "../../checks/expectations/lines.ts";
import { findType, loadCatalog } from "../../documents/catalog.ts";
import type { Content } from "../../project/content.ts";
import { converted, word } from "../format/fields.ts";
import { type Misbehaviour, misbehavioursSchema } from "../format/script.ts";
import type { Sources } from "../format/sources.ts";
import type { Outcome } from "../outcome.ts";

/** What a check can say. Each list is empty when there is nothing to say. */
export interface Grader {
  /** Why an outcome fails. May throw a `HelixError` about a file of the outcome, which is also a failure. */
  problems(outcome: Outcome): string[];
  /** The sections, types and modes that the check names and the methodology no longer has. */
  drift?(content: Content): string[];
  /** Facts about an outcome that should be the same on every runtime. */
  facts?(outcome: Outcome): string[];
  /** The modes that it expects, in words. */
  route?: string;
}

/** One check of a scenario, with the outcomes that prove it can fail. */
export interface Check extends Grader {
  name: string;
  /** The value of its `check` key. */
  kind: string;
  bad: Misbehaviour[];
}

/** Reads one kind of check from a scenario file. */
export type CheckKind = (sources: Sources) => Schema<Check>;

type Values<E extends v.ObjectEntries> = v.InferOutput<v.StrictObjectSchema<E, undefined>>;

/** A kind of check, from its own keys and how it grades with their values. `grader` throws to refuse the values. */
export function defineCheck<E extends v.ObjectEntries>(
  keys: (sources: Sources) => E,
  grader: (values: Values<E>) => Grader,
): CheckKind {
  return (sources) => {
    const schema = v.strictObject({ name: word, check: word, bad: misbehavioursSchema(sources), ...keys(sources) });
    return converted(
      schema as Schema<Values<E> & { name: string; check: string; bad: Misbehaviour[] }>,
      (values) => ({ name: values.name, kind: values.check, bad: values.bad, ...grader(values) }),
    );
  };
}

/** The text of one of an outcome's files. */
export function fileOf({ workspace }: Outcome, path: string): TextFile {
  return { path, text: requireText(confine(workspace.dir, path), path) };
}

/** Which files a check reads: those that match a glob, the documents of a type wherever they are, or both at once. */
interface Selection {
  path?: string;
  type?: string;
}

/** Throws when there is no such file, so that no check passes for want of one. */
function select(outcome: Outcome, { path, type }: Selection): TextFile[] {
  const wanted = type && findType(loadCatalog(outcome.workspace.content), type);
  const candidates = wanted
    ? outcome.documents().documents.filter((document) => document.type === wanted).map(({ path }) => path)
    : outcome.paths;
  const found = path ? candidates.filter(globMatcher([path])) : candidates;
  if (!found.length) throw new HelixError(`There is no ${type ?? "file"}${path ? ` at ${path}` : ""}`);
  return found.map((path) => fileOf(outcome, path));
}

/** A kind of check that reads the files which its `path` and `type` select. */
export function defineFileCheck<E extends v.ObjectEntries>(
  keys: (sources: Sources) => E,
  grader: (values: Values<E> & Selection, files: (outcome: Outcome) => TextFile[]) => Grader,
): CheckKind {
  return defineCheck((sources) => ({ path: v.optional(word), type: v.optional(word), ...keys(sources) }), (read) => {
    const values = read as Values<E> & Selection;
    if (!values.path && !values.type) throw new HelixError('Give "path" or "type"');
    return grader(values, (outcome) => select(outcome, values));
  });
}

/** A verifier's findings as problems. */
export function asProblems(findings: readonly Finding[]): string[] {
  return findings.map(({ path, message }) => `${path}: ${message}`);
}

/** What `list` gives, or the message of the `HelixError` that it throws. */
export function orError(list: () => string[]): string[] {
  try {
    return list();
  } catch (error) {
    if (error instanceof HelixError) return [describeError(error)];
    throw error;
  }
}
