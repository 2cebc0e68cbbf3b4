import { HelixError } from "../../base/errors.ts";
import type { Finding } from "../../base/findings.ts";

/** A file's normalised text, and its path for findings and errors. */
export interface TextFile {
  path: string;
  text: string;
}

/** The error for an expectation file that expects nothing, which must never pass. */
export function nothingExpected(path: string, example: string): HelixError {
  return new HelixError("The file holds no expectation", { path, line: 1, help: `Add one, such as: ${example}` });
}

/** The trimmed lines of an expectation file, without blank lines and `#` comments. Throws when none is left. */
export function expectationLines(
  { path, text }: TextFile,
  example: string,
  isComment = (line: string): boolean => line.startsWith("#"),
): { text: string; line: number }[] {
  const lines = text.split("\n").map((text, index) => ({ text: text.trim(), line: index + 1 }))
    .filter(({ text }) => text && !isComment(text));
  if (!lines.length) throw nothingExpected(path, example);
  return lines;
}

/** An expectation that does not hold. */
export function unmet(verifier: string, path: string, line: number, message: string, help: string): Finding {
  return { rule: `expected-${verifier}`, severity: "error", path, line, message, help };
}
