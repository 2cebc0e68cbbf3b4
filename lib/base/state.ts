import { HelixError } from "./errors.ts";
import { readText } from "./files.ts";
import { confine } from "./paths.ts";
import { type Schema, validate } from "./schema.ts";
import { compareText, lineFinder } from "./text.ts";
import { writeWithin } from "./write.ts";

/** One of helix's own JSON files. `path` is relative to the folder that holds it, such as `.helix/baseline.json`. */
export interface StateFormat<T> {
  path: string;
  version: number;
  schema: Schema<T>;
}

/** Parses JSON, or throws with the file and, where the engine gives it, the line. */
export function parseJson(text: string, path: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const { message } = error as SyntaxError;
    const position = /position (\d+)/.exec(message)?.[1] ?? text.search(/^<{7}/m);
    const line = position === -1 ? undefined : lineFinder(text)(Number(position));
    throw new HelixError(`Invalid JSON: ${message}`, { path, line, help: "Repair the file, or restore it from git" });
  }
}

/** JSON with sorted keys and one value a line, so that a change makes a small diff. */
export function stableJson(value: unknown): string {
  const sorted = (_key: string, item: unknown): unknown =>
    item && typeof item === "object" && !Array.isArray(item)
      ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => compareText(a, b)))
      : item;
  return JSON.stringify(value, sorted, 2) + "\n";
}

/** Reads a state file; undefined when there is none. Refuses one that a later helix wrote. */
export function readState<T>(dir: string, { path, version, schema }: StateFormat<T>): T | undefined {
  const text = readText(confine(dir, path), path);
  if (text === undefined) return undefined;
  const data = parseJson(text, path);
  const found = (data as { version?: unknown } | null)?.version;
  if (found !== version) {
    const help = typeof found === "number" && found > version ? "Upgrade helix" : "Restore the file from git";
    throw new HelixError(`Cannot read format version ${found}: this helix knows version ${version}`, { path, help });
  }
  return validate(schema, data, path);
}

/** Writes a state file atomically, with its format version. */
export function writeState<T extends object>(dir: string, { path, version }: StateFormat<T>, value: T): void {
  writeWithin(dir, path, stableJson({ ...value, version }));
}
