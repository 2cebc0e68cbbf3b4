// Makes a user's words safe to stand in an entry. `cleanTitle` and `entryText` undo each escape.
import { normalise } from "../../base/text.ts";
import { inCodeSpan, readMarkdown } from "../../documents/markdown.ts";
import { type Entry, PLAIN_NAME } from "../entries.ts";
import { readLabel } from "../numerals.ts";
import { MODES_COMMENT } from "../source.ts";

type Layout = Pick<Entry, "shape" | "marker">;

/** A line that would end the entry: a heading, a rule or a heading's underline. */
const BREAKS_OUT = /^(\s*)(?=#{1,6}(?:\s|$)|[-=][-=\s]*$|[*_](?:\s*[*_]){2,}\s*$)/;
const FENCE = /^(\s*)(?=```|~~~)/;
const OPENS_BLOCK = /^(?:```|~~~|[-+*>|] |\d+[.)] )/;

const entity = (character: string): string => `&#${character.codePointAt(0)};`;

/** Keeps a title such as "Day 1: ship" from reading as a numbered one. */
function unlabelled(title: string, { shape, marker }: Layout): string {
  const end = readLabel(title, { start: 0, end: title.length })?.end;
  if (end === undefined) return title;
  if (end === title.length) {
    const isClear = shape === "heading" || /\d/.test(marker) || PLAIN_NAME.test(title);
    return isClear ? title : title.replace(/.$/, entity);
  }
  const disguise = (mark: string): string => /[-.:)]/.test(mark) ? `\\${mark}` : entity(mark);
  return title.slice(0, end).replace(/[^\s\w](?=\s*$)|\s$/u, disguise) + title.slice(end);
}

/** A title that reads back as it is from an entry of this shape. */
export function escapeTitle(title: string, layout: Layout): string {
  const marked = title.replace(
    /(`[^`]+`)|(`|<(?=!--|a )|\{(?=#))|[\\*]|&(?=#)|(?<=\])\(|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|(?<= )#+$/gu,
    (mark, code, opener) => code ?? (opener ? entity(mark) : `\\${mark}`),
  );
  const escaped = unlabelled(marked, layout);
  return layout.shape === "row" ? escaped.replaceAll("|", "\\|") : escaped;
}

/** Text that stays inside one entry of this shape, whatever Markdown it holds. Only a modes comment stays a comment. */
export function escapeText(written: string, { shape, marker }: Layout): string {
  const oneLine = shape === "row" || shape === "paragraph";
  const trimmed = normalise(written).trim().replace(/[ \t]+$/gm, "").replaceAll("\n", oneLine ? "<br>" : "\n");
  const text = trimmed.replace(/<!--/g, (opening, at) => {
    const marksModes = MODES_COMMENT.exec(trimmed.slice(at, at + 500))?.index === 0;
    return marksModes || inCodeSpan(trimmed, at) || !oneLine && inCode(trimmed, at) ? opening : "&lt;!--";
  });
  if (oneLine) return shape === "row" ? text.replaceAll("|", "\\|") : text;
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
