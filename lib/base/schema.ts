import * as v from "valibot";
import { HelixError } from "./errors.ts";

/** A valibot schema that yields T. */
export type Schema<T> = v.GenericSchema<unknown, T>;

/** Checks data read from a file, or throws naming the first bad key. `lineOf` locates a key in the file. */
export function validate<T>(
  schema: Schema<T>,
  data: unknown,
  path: string,
  lineOf?: (keys: (string | number)[]) => number,
): T {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const keys = (issue.path ?? []).map(({ key }) => key as string | number);
  const subject = keys.length ? `"${keys.join(".")}"` : "the file's content";
  const expected = issue.expected?.replace("Array", "a list").replace("Object", "a map");
  const details = { path, line: lineOf?.(keys) };
  if (issue.expected === "never") {
    throw new HelixError(`Unknown key ${subject}`, { ...details, help: "Correct or remove it" });
  }
  if (issue.input === undefined) throw new HelixError(`Missing ${subject}`, { ...details, help: "Add it" });
  const help = issue.kind === "schema" ? `Make it ${expected}` : issue.message;
  throw new HelixError(`Cannot use ${subject}: it is ${issue.received}`, { ...details, help });
}
