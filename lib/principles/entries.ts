import { type Block, readCells } from "./blocks.ts";
import { type Label, type Numeral, numeralAt, readLabel } from "./numerals.ts";
import { cut, type Source, type Span, trimSpan } from "./source.ts";

/** Something with a title and a text, in any shape: a principle, or a resolution. It covers whole lines. */
export interface Entry extends Span {
  shape: Block["shape"] | "heading";
  /** A list item's marker, with the space around it. */
  marker: string;
  title: string;
  titleSpan: Span;
  textSpan: Span;
  bold: boolean;
  numeral?: Numeral;
  /** Whether the numeral comes with a word, as in "Principle 2". */
  worded: boolean;
  /** A row's cells. */
  cells?: Span[];
}

/** The title with which some text starts. */
interface Lead {
  titleSpan: Span;
  label?: Label;
  bold: boolean;
  /** Where the title's punctuation and markup end. */
  end: number;
}

/** A target for links, which is no part of the title that it stands beside. */
export const ANCHOR = /[ \t]*(?:<a [^<>]*>(?:<\/a>)?|\{#[^{}\s]+\})/g;
const ORNAMENT = /^(?:<a [^<>]*>(?:<\/a>)?\s*)?(?:\[[ xX]\]\s+)?(?:[\p{Extended_Pictographic}\ufe0f\u200d]+\s*)?/u;
const BOLD = /^(\*\*\*?|__)(?=\S)((?:`[^`\n]*`|\\[^]|(?!`[^`\n]*`)[^\\]){1,1000}?)\1(?![*_])/;
/** Italics mark a title only when punctuation sets it apart, unlike in "*Never* guess". */
const ITALIC = /^([*_])(?=\S)(?:\\.|[^\\*_\n]){1,200}\1(?:(?<=[.:]\1)(?!\S)|(?=[.:]|\s*[—–]|\s--?\s|[ \t]*(?:\n|$)))/;
/** A title such as "Tier 1", which only looks like a label. */
export const PLAIN_NAME = /^(?!princ|prinz|art|rule|tenet|value)\p{L}+ \w+\W?$/iu;
/** A note in brackets, then the one mark that parts a title from its text. */
const AFTER_TITLE =
  /^(?:[ \t]*[*_]?\([^()\n]{0,80}\)[*_]?(?=\s*[:—–]|\s+-\s|[ \t]*\n))?(?:[.,;，]| ?[:：]|\s*[—–→]| --?>?(?= ))?/;

/** Where a title without markup ends: at a colon, a dash or the end of a sentence. */
export const TITLE_BREAK = /:(?=\s|$)|[：。—]|\s(?:–|--?)\s|(?<!\b(?:vs?|e\.g|i\.e))\.(?=\s|$)|\n\s*(?:\n|[-+*] )|$/i;

/** A title as it is shown: on one line, without bold marks, link targets, escapes or a closing stop. */
export function cleanTitle(written: string): string {
  const plain = written.replace(/(`[^`]*`)|\[([^[\]]+)\]\([^()\s]*\)/g, "$1$2").replace(
    /(`[^`]*`)|\\([-\\*_|#<.:()&])|&#(\d{2,5});|\*\*/g,
    (_, code, escaped, entity) => code ?? escaped ?? (entity ? String.fromCodePoint(entity) : ""),
  );
  return plain.replace(/\s+/g, " ").trim().replace(/\s?[.:。：]$/, "");
}

function titleWithin(prose: string, span: Span): Span {
  const { start, end } = trimSpan(prose, span);
  return { start, end: end > start && /[.:。：]/.test(prose[end - 1]) ? end - 1 : end };
}

/**
 * Reads a label and a title. In a heading or a cell, the title is the `whole` of what follows the label. In an item
 * whose `marker` numbers it already, "**Rule 1**" is the title.
 */
function readLead(prose: string, span: Span, whole: boolean, marker = ""): Lead {
  const { end } = span;
  const ornamented = span.start + ORNAMENT.exec(cut(prose, span))![0].length;
  const outer = readLabel(prose, { start: ornamented, end });
  const label = outer && outer.end < end ? outer : undefined;
  const at = label?.end ?? ornamented;
  const bold = BOLD.exec(prose.slice(at, end)) ?? (marker ? ITALIC.exec(prose.slice(at, end)) : null);
  if (bold) {
    const after = at + bold[0].length;
    const inside = { start: at + bold[1].length, end: after - bold[1].length };
    const inner = label ? undefined : readLabel(prose, inside);
    const rest = prose.slice(after, end);
    const onward = /^[\s:.—–-]*(?=[^\s\p{Ll}:.—–-])/u.exec(rest);
    if (inner?.end === inside.end && onward && !/\d/.test(marker) && !PLAIN_NAME.test(cut(prose, inside))) {
      return { ...readLead(prose, { start: after + onward[0].length, end }, whole), label: inner };
    }
    if (!whole || /^\s*(?:[*_]?\(.*\)[*_]?)?[.:]?$/.test(rest)) {
      const titleSpan = titleWithin(prose, inner && inner.end < inside.end ? { ...inside, start: inner.end } : inside);
      return { titleSpan, label: label ?? inner, bold: true, end: after };
    }
  }
  const start = label?.end ?? (prose[span.start] === "<" ? ornamented : span.start);
  const length = whole ? end - start : prose.slice(start, end).search(TITLE_BREAK) || end - start;
  const titleSpan = titleWithin(prose, { start, end: start + length });
  return { titleSpan, label, bold: false, end: titleSpan.end };
}

function toEntry(prose: string, lead: Lead, rest: Pick<Entry, "shape" | "marker" | "textSpan"> & Span): Entry {
  const { titleSpan, bold, label } = lead;
  const written = cut(prose, titleSpan);
  const title = cleanTitle(rest.shape === "row" ? written.replaceAll("\\|", "|") : written);
  return { ...rest, title, titleSpan, bold, numeral: label?.numeral, worded: label?.worded ?? false };
}

/** A heading and what follows it, up to `end`. Its text starts at `textStart`. */
export function headingEntry({ body, prose }: Source, { start, end }: Span, textStart: number): Entry {
  const lines = prose.slice(start, textStart).trimEnd();
  const opening = /^\s*#+/.exec(lines)?.[0] ?? "";
  const closing = (opening ? /[ \t]#+$/ : /\n.*$/).exec(lines)?.[0] ?? "";
  const words = { start: start + opening.length, end: start + Math.max(opening.length, lines.length - closing.length) };
  const anchor = [...cut(prose, words).matchAll(ANCHOR)].at(-1);
  if (anchor && words.start + anchor.index + anchor[0].length === words.end) words.end -= anchor[0].length;
  const textSpan = trimSpan(body, { start: Math.min(textStart, end), end });
  const lead = readLead(prose, trimSpan(prose, words), true);
  return toEntry(prose, lead, { start, end, shape: "heading", marker: "", textSpan });
}

function rowEntry(source: Source, row: Block): Entry {
  const { prose } = source;
  const cells = readCells(source, row);
  const first = cells[0];
  const stars = /^\**/.exec(cut(prose, first))![0].length;
  const bare = { start: first.start + stars, end: first.end - stars };
  const label = cells.length > 1 ? readLabel(prose, bare) : undefined;
  const numbered = label?.end === bare.end;
  const named = readCells(source, row.header!).findIndex((cell) =>
    /^\W*(principle|name|title)\W*$/i.test(cut(prose, cell))
  );
  const column = Math.max(named < cells.length ? named : 0, numbered ? 1 : 0);
  const lead = readLead(prose, cells[column] ?? row, true);
  const textSpan = cells[column + 1] ?? { start: row.end, end: row.end };
  return { ...toEntry(prose, numbered ? { ...lead, label } : lead, { ...row, textSpan }), cells };
}

/** A list item, paragraph or row, cut into its title and its text. */
export function blockEntry(source: Source, block: Block): Entry {
  if (block.shape === "row") return rowEntry(source, block);
  const { body, prose } = source;
  const digits = /\d+/.exec(block.marker);
  const content = trimSpan(prose, { start: block.start + block.marker.length, end: block.end });
  const lead = readLead(prose, content, false, block.marker);
  const rest = prose.slice(lead.end, block.end);
  // Once a stop has closed the title, plain brackets are part of the text.
  const closed = /[^*_]/.test(prose.slice(lead.titleSpan.end, lead.end)) && /^\s*\(/.test(rest);
  const parting = closed ? "" : AFTER_TITLE.exec(rest)![0];
  const textSpan = trimSpan(body, { start: lead.end + parting.length, end: block.end });
  const entry = toEntry(prose, lead, { ...block, textSpan });
  return digits ? { ...entry, numeral: numeralAt(digits[0], block.start + digits.index) } : entry;
}

/** Code, which is kept as it is, or else a comment or an escape that keeps an entry in one piece. */
const CODE_OR_MARKUP =
  /(^ *(`{3,}|~{3,})[^`\n]*\n[^]*?^ *\2)|(`[^`\n]*`)|<!--(?:(?!<!--)[^])*?-->|^([ \t]*)\\(?=[-#=*_`~])|&lt;(!--)/gm;

/** An entry's text without its indent, its comments, or the escapes that keep it in one piece. */
export function entryText({ body }: Source, { shape, textSpan, cells, marker }: Entry): string {
  const written = cells
    ? cells.filter(({ start, end }) => start >= textSpan.start && end > start).map((cell) => cut(body, cell))
      .join(" — ").replaceAll("\\|", "|")
    : cut(body, textSpan).replace(new RegExp(`\\n(?:\\t| {0,${marker.length}})`, "g"), "\n");
  const plain = written.replace(
    CODE_OR_MARKUP,
    (_, block, _fence, span, indent, opening) => block ?? span ?? indent ?? (opening ? `<${opening}` : ""),
  );
  const lines = plain.split(shape === "row" || shape === "paragraph" ? /<br>|\n/ : "\n");
  return lines.map((line) => line.trimEnd()).join("\n").trim();
}
