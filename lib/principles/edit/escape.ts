// Makes a user's words safe to stand in an entry. `cleanTitle` and `entryText` undo each escape.
import { normalise } from "../../base/text.ts";
import { inCodeSpan, readMarkdown } from "../../documents/markdown.ts";
import type { Entry } from "../entries.ts";
import { readLabel } from "../numerals.ts";
import { MODES_COMMENT } from "../source.ts";

/** A line that would end the entry: a heading, a rule or a heading's underline. */
const BREAKS_OUT = /^(\s*)(?=#{1,6}(?:\s|$)|[-=][-=\s]*$|[*_](?:\s*[*_]){2,}\s*$)/;
const FENCE = /^(\s*)(?=```|~~~)/;
const OPENS_BLOCK = /^(?:```|~~~|[-+*>|] |\d+[.)] )/;

export function escapeTitle(title: string, shape: Entry["shape"]): string {
  const escaped = title.replace(
    /(`[^`]*`)|[\\*]|<(?=!--)|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|(?<= )#+$/gu,
    (mark, code) => code ?? `\\${mark}`,
  );
  // "Day 1: ship" would otherwise read as a numbered title.
  const label = readLabel(escaped, { start: 0, end: escaped.length });
  const whole = label
    ? escaped.slice(0, label.end).replace(/[-.:)](?=\s*$)/, "\\$&") + escaped.slice(label.end)
    : escaped;
  return shape === "row" ? whole.replaceAll("|", "\\|") : whole;
}

/** Text that stays inside one entry of this shape, whatever Markdown it holds. Only a modes comment stays a comment. */
export function escapeText(written: string, { shape, marker }: Pick<Entry, "shape" | "marker">): string {
  const trimmed = normalise(written).trim().replace(/[ \t]+$/gm, "");
  const text = trimmed.replace(/<!--/g, (opening, at) => {
    const marksModes = MODES_COMMENT.exec(trimmed.slice(at, at + 500))?.index === 0;
    return marksModes || inCodeSpan(trimmed, at) || inCode(trimmed, at) && /^(?:item|heading)$/.test(shape)
      ? opening
      : "&lt;!--";
  });
  if (shape === "row") return text.replaceAll("|", "\\|").replaceAll("\n", "<br>");
  if (shape === "paragraph") return text.replaceAll("\n", "<br>");
  const code = fencesClose(text) ? readMarkdown(text).prose.split("\n") : undefined;
  const lines = text.split("\n").map((line, index) => {
    if (code && !code[index].trim()) return line;
    return line.replace(BREAKS_OUT, "$1\\").replace(FENCE, code ? "$&" : "$1\\");
  });
  if (shape === "heading") return lines.join("\n");
  // A list or a fence cannot start on the title's line.
  if (OPENS_BLOCK.test(lines[0])) lines.unshift("");
  const indent = marker.replace(/[^\t]/g, " ");
  return lines.map((line, index) => index && line ? indent + line : line).join("\n");
}

/** Whether every code fence in a text is closed, so that what follows it is not taken for code. */
function fencesClose(text: string): boolean {
  return readMarkdown(`${text.replaceAll("<!--", "<!- ")}\n\n.`).prose.endsWith(".");
}

function inCode(text: string, offset: number): boolean {
  return fencesClose(text) && readMarkdown(text.replaceAll("<!--", "<!- ")).prose[offset] === " ";
}
