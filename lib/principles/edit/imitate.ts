// Writes an entry in the manner of those that a file already has.
import { ANCHOR, type Entry, TITLE_BREAK } from "../entries.ts";
import { writeLike } from "../numerals.ts";
import { contentEnd, cut, type Source, type Span } from "../source.ts";
import { insertion, type Splice } from "./draft.ts";
import { escapeText } from "./escape.ts";

const hasText = ({ textSpan }: Entry): boolean => textSpan.end > textSpan.start;

/** The number that follows the last entry's. A list that writes "1." throughout goes on doing so. */
function nextValue(entries: Entry[]): number {
  const [before, last] = [entries.at(-2)?.numeral?.value, entries.at(-1)!.numeral?.value ?? entries.length];
  return before === last ? last : last + 1;
}

/** Part of a model entry, with its numeral changed to `value`. */
function renumbered(body: string, span: Span, { numeral }: Entry, value: number): string {
  if (!numeral || numeral.start < span.start || numeral.end > span.end) return cut(body, span);
  return body.slice(span.start, numeral.start) + writeLike(numeral, value) + body.slice(numeral.end, span.end);
}

/** What stands between an entry's title and its text, without the notes, anchors and comments that are its own. */
function jointOf({ body }: Source, entry: Entry): string {
  const written = body.slice(entry.titleSpan.end, hasText(entry) ? entry.textSpan.start : entry.end).replace(
    ANCHOR,
    "",
  );
  const joint = written.replace(/\s*<!--[^]*?-->|[ \t]*[*_]?\([^()]*\)[*_]?/g, "").replace(
    /[ \t]+$/gm,
    (space, at, all) => at + space.length === all.length ? space : "",
  );
  return hasText(entry) ? joint : joint.trimEnd() + openingOfText(entry, joint);
}

/** What leads in the text of an entry that has none yet, after the markup that closes its title. */
function openingOfText({ shape, bold }: Entry, closing: string): string {
  if (shape === "heading") return "\n\n";
  return /[.:—–]/.test(closing) ? " " : bold ? " — " : ": ";
}

/** Whether a title needs bold marks, without which part of it would be read as text. */
export function needsBold({ shape, bold }: Entry, title: string): boolean {
  return !bold && (shape === "item" || shape === "paragraph") && title.search(TITLE_BREAK) < title.length;
}

/** Joins the start of an entry and its text, leaving no space at a line's end. */
export function joinText(opening: string, text: string): string {
  return (text.startsWith("\n") ? opening.trimEnd() : opening) + text;
}

/** A row like the model, with these contents by column and the other cells empty. */
export function rowLike({ body }: Source, model: Entry, value: number, contents: Map<Span, string>): string {
  const cells = model.cells!.map((cell) => {
    const { numeral } = model;
    const numbered = numeral && numeral.start >= cell.start && numeral.end <= cell.end;
    return contents.get(cell) ?? (numbered ? renumbered(body, cell, model, value) : "");
  });
  return `| ${cells.join(" | ")} |`;
}

/** The cell that holds a row's title. */
export function titleCell({ cells, titleSpan }: Entry): Span {
  return cells!.find(({ end }) => end >= titleSpan.end)!;
}

/** An entry to follow `entries`. The title is Markdown already; `textCell` is a row's column for the text. */
export function entryLike(source: Source, entries: Entry[], title: string, text: string, textCell?: Span): string {
  const { body } = source;
  const last = entries.at(-1)!;
  const alike = entries.filter((entry) => entry.shape === last.shape && hasText(entry));
  // Text on a line of its own may be a nested list, which says nothing about how the others are joined.
  const inline = alike.findLast((entry) => !body.slice(entry.titleSpan.end, entry.textSpan.start).includes("\n"));
  const model = last.cells || last.shape === "heading" ? last : inline ?? alike.at(-1) ?? last;
  const value = nextValue(entries);
  const lead = (start: number): string =>
    renumbered(body, { start, end: last.titleSpan.start }, last, value).replace(ANCHOR, " ").replace(
      /[\p{Extended_Pictographic}\ufe0f\u200d]+ ?/gu,
      "",
    );
  if (last.cells) {
    const cell = titleCell(last);
    const named = lead(cell.start) + title +
      (last.bold ? body.slice(last.titleSpan.end, cell.end).replace(/(?<=\*\*|__).+/, "") : "");
    const contents = new Map([[cell, named], [textCell ?? last.textSpan, escapeText(text, last)]]);
    return rowLike(source, last, value, contents);
  }
  const opening = lead(last.start);
  const like = model.bold === last.bold ? model : last;
  const joint = jointOf(source, like).replace(/^\./, /[?!]$/.test(title) ? "" : ".");
  const marker = last.marker && /^\s*\S+\s+/.exec(opening)![0];
  const start = opening + (needsBold(last, title) ? `**${title}**` : title);
  if (!text.trim()) return (start + joint).replace(/[\s:—–]+$|\s-+ $/, "");
  return joinText(start + joint, escapeText(text, { shape: last.shape, marker }));
}

/** Whether a span holds only blank lines and rules. */
function isGap(source: Source, span: Span): boolean {
  return contentEnd(source, span) === span.start;
}

/** Puts a written entry after the last of `entries`, spaced as they are. */
export function append(source: Source, entries: Entry[], written: string): Splice {
  const [before, last] = [entries.at(-2), entries.at(-1)!];
  const gap = before?.shape === last.shape ? { start: before.end, end: last.start } : undefined;
  const usual = last.shape === "item" || last.shape === "row" ? "\n" : "\n\n";
  return insertion(last.end, (gap && isGap(source, gap) ? cut(source.body, gap) : usual) + written);
}

/** Takes one of `entries` out with the space on one side of it, which undoes `append`. `from` is where they begin. */
export function removal(source: Source, entries: Entry[], entry: Entry, from: number): Splice {
  const index = entries.indexOf(entry);
  const [before, after] = [entries[index - 1], entries[index + 1]];
  if (!before && after && isGap(source, { start: entry.end, end: after.start })) {
    return { start: entry.start, end: after.start, text: "" };
  }
  const start = entry.cells ? entry.start - 1 : contentEnd(source, { start: before?.end ?? from, end: entry.start });
  return { start, end: entry.end, text: "" };
}

/** Puts new text in the place of an entry's own, or of one cell of a row. */
export function textReplacement({ body }: Source, entry: Entry, text: string, span: Span = entry.textSpan): Splice {
  const written = escapeText(text, entry);
  if (entry.cells) return { ...span, text: written };
  const closing = body.slice(entry.titleSpan.end, hasText(entry) ? span.start : entry.end);
  const opening = hasText(entry) ? closing : closing.trimEnd() + openingOfText(entry, closing);
  const start = entry.titleSpan.end + closing.trimEnd().length;
  return {
    start,
    end: Math.max(start, span.end),
    text: joinText(opening, written).slice(start - entry.titleSpan.end),
  };
}
