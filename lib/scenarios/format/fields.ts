// The kinds of value that scenario files hold. References are followed as the file is read, so that a mistake is
// reported with its line before any run begins.
import * as v from "valibot";
import { describeError, HelixError } from "../../base/errors.ts";
import type { Schema } from "../../base/schema.ts";
import type { TextFile } from "../../checks/expectations/lines.ts";
import type { Sources } from "./sources.ts";

/** Text that is not empty. */
export const word: Schema<string> = v.pipe(v.string(), v.nonEmpty("Give it a value"));

/** A list of paths, globs or names. */
export const words: Schema<string[]> = v.array(word);

/** An id or name that is safe in a file name. */
export const identifier: Schema<string> = v.pipe(
  v.string(),
  v.regex(/^[a-z0-9][\w-]{0,63}$/i, "Use up to 64 letters, digits and dashes"),
);

/** Converts a value, and reports what `convert` throws at that value's line. */
export function converted<A, B>(schema: Schema<A>, convert: (value: A) => B): Schema<B> {
  return v.pipe(
    schema,
    v.rawTransform(({ dataset, addIssue, NEVER }) => {
      try {
        return convert(dataset.value as A);
      } catch (error) {
        const help = error instanceof HelixError ? error.details.help : undefined;
        const received = typeof dataset.value === "object" ? "not valid" : undefined;
        addIssue({ received, message: [describeError(error), help].filter(Boolean).join(". ") });
        return NEVER;
      }
    }),
  );
}

/** Text in which each `{{reference}}` stands for that file's text. */
export function template(sources: Sources): Schema<string> {
  const fill = (_: string, reference: string): string => sources.file(reference).text.trimEnd();
  return converted(v.string(), (text) => text.replace(/\{\{(\S+\.\w+)\}\}/g, fill).trim());
}

/** What the user says in a turn. */
export function userPrompt(sources: Sources): Schema<string> {
  return v.pipe(template(sources), v.nonEmpty("Give it a value"));
}

/** An expectation file: a reference to one, or its lines as a list. */
export function expectation(sources: Sources): Schema<TextFile> {
  return converted(
    v.union([word, words]),
    (value) => typeof value === "string" ? sources.file(value) : { path: "expect", text: value.join("\n") },
  );
}

/** Text to look for, as it was written. */
export interface Pattern {
  written: string;
  test(text: string): boolean;
}

function compile(written: string): Pattern {
  if (/^\/.+\/$/s.test(written)) {
    const expression = new RegExp(written.slice(1, -1), "im");
    return { written, test: (text) => expression.test(text) };
  }
  const fold = (text: string): string => text.normalize("NFC").toLowerCase().replace(/\s+/g, " ");
  return { written, test: (text) => fold(text).includes(fold(written)) };
}

/** Literal phrases and `/regular expressions/`. Letter case never matters, nor where a phrase wraps. */
export const patterns: Schema<Pattern[]> = v.optional(v.array(converted(word, compile)), []);

/** The problems of a text that should match all of `has` and none of `lacks`. */
export function patternProblems(subject: string, text: string, has: Pattern[], lacks: Pattern[]): string[] {
  return [
    ...has.filter(({ test }) => !test(text)).map(({ written }) => `${subject} does not have ${written}`),
    ...lacks.filter(({ test }) => test(text)).map(({ written }) => `${subject} has ${written}`),
  ];
}
