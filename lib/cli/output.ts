import { describeError, HelixError } from "../base/errors.ts";

type Stream = typeof Deno.stdout;

/** Stands for the escape character until text is printed. No document can know it, so none can style the terminal. */
const STYLE_MARK = `\uf8ff${Math.random().toString(36).slice(2)}[`;
const STYLES = new RegExp(`${STYLE_MARK.replace("[", "\\[")}(\\d+)m`, "g");
// deno-lint-ignore no-control-regex
const CONTROLS = /[\0-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g;

const paint = (on: number, off: number) => (text: string): string => `${STYLE_MARK}${on}m${text}${STYLE_MARK}${off}m`;

/** Styles for `print` and `warn`. They show only on a terminal, and never with `NO_COLOR`. */
export const style = {
  bold: paint(1, 22),
  dim: paint(2, 22),
  red: paint(31, 39),
  green: paint(32, 39),
  yellow: paint(33, 39),
  cyan: paint(36, 39),
} as const;

/** Writes text as it is. A reader that has gone away, such as `head`, is not an error. */
function write(stream: Stream, text: string): void {
  const buffer = new Uint8Array(2 ** 16);
  try {
    for (let done = 0; done < text.length;) {
      const { read, written } = new TextEncoder().encodeInto(text.substr(done, buffer.length), buffer);
      for (let sent = 0; sent < written;) sent += stream.writeSync(buffer.subarray(sent, written));
      done += read;
    }
  } catch (error) {
    if (!(error instanceof Deno.errors.BrokenPipe)) throw error;
  }
}

/** Control characters as `\u001b`, which is harmless on a terminal and means the same inside JSON. */
function escapeControls(text: string): string {
  return text.replace(CONTROLS, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

function writeLine(stream: Stream, text: string): void {
  const coloured = stream.isTerminal() && !Deno.noColor;
  write(stream, escapeControls(text).replace(STYLES, coloured ? "\x1b[$1m" : "") + "\n");
}

/** Prints a result on stdout, with control characters made harmless. */
export function print(text = ""): void {
  writeLine(Deno.stdout, text);
}

/** Prints a result as JSON. */
export function printJson(value: unknown): void {
  write(Deno.stdout, escapeControls(JSON.stringify(value, null, 2)));
  write(Deno.stdout, "\n");
}

/** Prints progress or a warning on stderr. */
export function warn(text: string): void {
  writeLine(Deno.stderr, text);
}

/** Prints a message on stderr, labelled as a warning. */
export function printWarning(message: string): void {
  warn(`${style.yellow("warning")}: ${message}`);
}

/** Prints why a command could not go on, and the fix if one is known. Never a stack trace. */
export function printError(error: unknown): void {
  warn(`${style.red("error")}: ${describeError(error)}`);
  if (error instanceof HelixError && error.details.help) warn(`${style.cyan("help")}: ${error.details.help}`);
}

/** Rows as aligned columns. */
export function columns(rows: readonly (readonly string[])[], indent = ""): string {
  const width = (cell: string): number => cell.replace(STYLES, "").length;
  const widths: number[] = [];
  for (const row of rows) row.forEach((cell, index) => widths[index] = Math.max(widths[index] ?? 0, width(cell)));
  const pad = (cell: string, index: number): string => cell + " ".repeat(widths[index] - width(cell));
  return rows.map((row) => (indent + row.map(pad).join("  ")).trimEnd()).join("\n");
}
