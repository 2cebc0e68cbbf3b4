import { lineFinder } from "../base/text.ts";
import { readMarkdown } from "../documents/markdown.ts";
import { type Entry, entryText } from "./entries.ts";
import { holdsResolutions } from "./headings.ts";
import { locatePrinciples } from "./locate.ts";
import { findSections, readOutline, type Section } from "./outline.ts";
import { readResolutions, type Resolution } from "./resolutions.ts";
import type { ActivePrinciples } from "./resolve.ts";
import { cut, MODES_COMMENT, type Source } from "./source.ts";

/** One principle, and where its parts stand in the body. */
export interface Principle extends Entry {
  text: string;
  line: number;
  /** What people call it: its own number where every principle has a different one, or else its position. */
  number: number;
  /** The modes that it is marked for. Empty when it applies to all. */
  modes: string[];
  /** The section that holds its list. */
  section: Section;
}

/** What helix makes of a principles document. */
export interface ParsedPrinciples extends Source {
  principles: Principle[];
  resolutions: Resolution[];
  outline: Section;
}

/** Picks out the principles and the resolution entries, whatever their shape. Never throws. */
export function parsePrinciples({ parts, markdown }: ActivePrinciples): ParsedPrinciples {
  // A no-break space after "1." or "###" looks like any other, and would hide a principle.
  const plain = parts.body.replace(/[\u00a0\u202f\u3000]/g, " ");
  const { prose, headings } = plain === parts.body ? markdown : readMarkdown(plain, parts.bodyLine);
  const source = { body: parts.body, prose };
  const outline = readOutline(source, headings);
  const lineAt = lineFinder(source.body, parts.bodyLine);
  const found = locatePrinciples(source, outline)
    .flatMap(({ section, entries }) => entries.map((entry) => ({ ...entry, section })))
    .filter(({ title }) => title);
  const ownNumbers = new Set(found.flatMap(({ numeral }) => numeral?.value ?? [])).size === found.length;
  const principles = found.map((entry, index) => ({
    ...entry,
    text: entryText(source, entry),
    line: lineAt(entry.start),
    number: ownNumbers ? entry.numeral!.value : index + 1,
    modes: MODES_COMMENT.exec(cut(source.body, entry))?.[1].toLowerCase().match(/[^\s,]+/g) ?? [],
  }));
  const resolutions = readResolutions(source, findSections(outline, holdsResolutions), principles, lineAt);
  return { ...source, principles, resolutions, outline };
}
