// Reads the Tension Resolution section, and works out which principles each entry names.
import { findPlaceholders } from "../documents/placeholders.ts";
import { readBlocks } from "./blocks.ts";
import { blockEntry, cleanTitle, type Entry, entryText, TITLE_BREAK } from "./entries.ts";
import { TitleIndex } from "./names.ts";
import { type Numeral, numeralAt } from "./numerals.ts";
import type { Section } from "./outline.ts";
import type { Principle } from "./parse.ts";
import { cut, type Source, type Span, trimSpan } from "./source.ts";

/** A place where a resolution names a principle, by title or by number. */
export interface Reference extends Span {
  principle: Principle;
  /** Set for a number. The span then covers its label too, as in "Principle 2" or "(2)". */
  numeral?: Numeral;
}

/** One entry of the Tension Resolution section. */
export interface Resolution extends Entry {
  text: string;
  line: number;
  /** The pairs that it names. None when a side is not a listed principle. */
  pairs: [Principle, Principle][];
  /** False while its strategy is still to be written. */
  settled: boolean;
  references: Reference[];
  /** Whether it says that the pair does not really pull apart. */
  compatible: boolean;
}

/** What stands between the two sides of a pair. */
export const VERSUS = /\s[*_]*(?:vs?\.?|versus|against|conflicts? with|×|<-+>)[*_]*\s|[↔⇄⟷⇔]/gi;
const KIND = String.raw`\b(?:[Pp]rinciple|[Aa]rticle|[Rr]ule|[Tt]enet)`;
/** Just before the 5 or the 6 of "principles 3, 5 and 6". */
const IN_SERIES = String
  .raw`(?=[#\dIVXL])(?<=${KIND}s\s+(?:#?[\dIVXL]+[,/]\s*){0,20}#?[\dIVXL]+(?:,?\s+(?:and|or|&)\s+|[,/]\s*))#?`;
const LABELLED_NUMBER = String.raw`(?:${KIND}s?\s+#?|${IN_SERIES}|\b(?:P|PR|PRIN)-?(?=\d))(\d+|[IVXL]+)\b`;
const NUMBER_IN_TEXT = new RegExp(String.raw`${LABELLED_NUMBER}|\(#?(\d+)\)`, "dg");
const NUMBER_IN_SIDE = new RegExp(
  String
    .raw`${LABELLED_NUMBER}|\(#?(\d+|[IVXL]+)\)|#(\d+)\b|^[*_"“]*(?:[A-Z]{1,6}-?(?=\d))?(\d+|[IVXL]+)(?=[*_"”]*$|[.)]\s|\s\()`,
  "dg",
);

/** The entries under a section: its subheadings that name a pair, and its items, rows and paragraphs. */
function entriesUnder(source: Source, section: Section): Entry[] {
  const blocks = readBlocks(source, section.own).map((block) => blockEntry(source, block));
  return blocks.concat(section.children.flatMap((child) => {
    const inner = child.entry.title.match(VERSUS) ? [] : entriesUnder(source, child);
    return inner.some(({ title }) => title.match(VERSUS)) ? inner : [child.entry];
  }));
}

/** An entry whose title takes in both sides, where they are written as "**A** vs. **B**". */
function withWholeLead({ body, prose }: Source, entry: Entry): Entry {
  const rest = prose.slice(entry.titleSpan.end, entry.end);
  const joint = rest.search(VERSUS);
  if (entry.cells || joint === -1 || !/^[*_]*(?: \([^()]*\))?$/.test(rest.slice(0, joint))) return entry;
  const titleSpan = { start: entry.titleSpan.start, end: entry.titleSpan.end + rest.search(TITLE_BREAK) };
  const parting = /^\s*[-:.—–]*/.exec(prose.slice(titleSpan.end, entry.end))![0];
  const textSpan = trimSpan(body, { start: titleSpan.end + parting.length, end: entry.end });
  return { ...entry, titleSpan, textSpan, title: cleanTitle(cut(prose, titleSpan)) };
}

class Matcher {
  readonly #titles: TitleIndex<Principle>;
  readonly #numbers: Map<number, Principle>;

  constructor(readonly prose: string, principles: Principle[]) {
    this.#titles = new TitleIndex(principles);
    this.#numbers = new Map(principles.map((principle) => [principle.number, principle]));
  }

  /** The principles that a span names by number. */
  numbers(span: Span, pattern: RegExp): Reference[] {
    return [...cut(this.prose, span).matchAll(pattern)].flatMap((match) => {
      const group = match.findLastIndex((captured) => captured !== undefined);
      const numeral = numeralAt(match[group], span.start + match.indices![group]![0]);
      const principle = this.#numbers.get(numeral.value);
      const start = span.start + match.index + match[0].search(/[^*_"“]/);
      return principle ? [{ principle, numeral, start, end: span.start + match.index + match[0].length }] : [];
    });
  }

  /** The principles that a span names by their whole titles. */
  titles(span: Span): Reference[] {
    return this.#titles.within(cut(this.prose, span))
      .map(({ item, start, end }) => ({ principle: item, start: span.start + start, end: span.start + end }));
  }

  /** The principles on one side of a pair. A whole title outranks a number, which goes wrong as lists change. */
  side(span: Span): Reference[] {
    const whole = this.#bare(span);
    const exact = this.#titles.exact(cut(this.prose, whole));
    if (exact) return [{ ...whole, principle: exact }];
    const numbers = this.numbers(trimSpan(this.prose, span), NUMBER_IN_SIDE);
    const titles = this.titles(span);
    if (titles.length) return [...titles, ...numbers.filter((a) => titles.some((b) => a.principle === b.principle))];
    if (numbers.length) return numbers;
    const [only, ...others] = this.#titles.shortened(cut(this.prose, whole).replace(/\([^()]*\)/g, ""));
    return only && !others.length ? [{ ...whole, principle: only }] : [];
  }

  /** A lead cut at each "vs.", or at just one where that leaves a title whole, since titles hold "vs." too. */
  split(lead: Span): Span[] {
    const joints = [...cut(this.prose, lead).matchAll(VERSUS)].slice(0, 8)
      .map(({ 0: joint, index }) => ({ start: lead.start + index, end: lead.start + index + joint.length }));
    const around = (cuts: Span[]): Span[] =>
      [...cuts, undefined].map((joint, i) => ({
        start: cuts[i - 1]?.end ?? lead.start,
        end: joint?.start ?? lead.end,
      }));
    const isTitle = (side: Span): boolean => this.#titles.exact(cut(this.prose, side)) !== undefined;
    const holdsJoint = (side: Span): boolean => cut(this.prose, side).search(VERSUS) !== -1;
    const halves = joints.map((joint) => around([joint]));
    return halves.find((sides) => sides.every(isTitle)) ??
      halves.find((sides) => sides.some((side) => holdsJoint(side) && isTitle(side))) ?? around(joints);
  }

  /** A span without the quotes and emphasis around it. */
  #bare(span: Span): Span {
    const text = cut(this.prose, span);
    const start = span.start + /^[\s*_"“]*/.exec(text)![0].length;
    const trailing = /^[\s*_"”]*/.exec([...text.slice(-20)].reverse().join(""))![0].length;
    return { start, end: Math.max(start, span.end - trailing) };
  }
}

const principlesOf = (references: Reference[]): Principle[] => [...new Set(references.map((one) => one.principle))];

/** The references on each side of an entry, and the span in which its strategy stands. */
function readSides(matcher: Matcher, entry: Entry): { sides: Reference[][]; strategy: Span } {
  const { cells, titleSpan, textSpan } = entry;
  const strategy = { start: textSpan.start, end: entry.end };
  const parts = matcher.split(titleSpan);
  if (parts.length > 1) return { sides: parts.map((part) => matcher.side(part)), strategy };
  if (cells && cells.length > 2) {
    const column = [cells.findIndex(({ end }) => end >= titleSpan.end), 0].find((index) =>
      index >= 0 && index + 2 < cells.length
    )!;
    const sides = cells.slice(column, column + 2).map((cell) => matcher.side(cell));
    if (sides[1].length) return { sides, strategy: cells.at(-1)! };
  }
  const named = (span: Span): Reference[] => [...matcher.titles(span), ...matcher.numbers(span, NUMBER_IN_TEXT)];
  const inLead = named(titleSpan);
  const references = principlesOf(inLead).length === 2 ? inLead : named(entry);
  const sides = principlesOf(references).map((one) => references.filter(({ principle }) => principle === one));
  const hasLead = references === inLead && (entry.bold || entry.shape === "heading" || textSpan.end > textSpan.start);
  // Prose that names more than two principles does not say which pairs it settles.
  return { sides: sides.length === 2 ? sides : [references], strategy: hasLead ? strategy : entry };
}

/** The entries of the sections that resolve tensions. `lineAt` gives an offset's line in the file. */
export function readResolutions(
  source: Source,
  sections: Section[],
  principles: Principle[],
  lineAt: (offset: number) => number,
): Resolution[] {
  const matcher = new Matcher(source.prose, principles);
  return sections.flatMap((section) => entriesUnder(source, section)).map((found) => {
    const entry = withWholeLead(source, found);
    const { sides, strategy } = readSides(matcher, entry);
    const written = cut(source.prose, strategy);
    const said = findPlaceholders(written).reduce((rest, { text }) => rest.replace(text, ""), written);
    const settled = /[^\s|]/.test(said) && !/^\W*(?:tbd|todo|unresolved)\W*$/i.test(said);
    const named = sides.map(principlesOf);
    const pairs = named.flatMap((side, index) =>
      side.flatMap((a) =>
        named.slice(index + 1).flat().filter((b) => b !== a).map((b) => [a, b] as [Principle, Principle])
      )
    );
    const inText = matcher.numbers(strategy, NUMBER_IN_TEXT).filter((number) =>
      // "(2)" also numbers steps, so it counts only for a principle that the lead names.
      source.prose[number.start] !== "(" || sides.flat().some(({ principle }) => principle === number.principle)
    );
    const references = [...new Map([...sides.flat(), ...inText].map((one) => [one.start, one])).values()];
    const text = entryText(source, entry);
    const compatible = /^compatible(?:$|[.:,;]|\s[-—–])/i.test(text);
    return { ...entry, text, line: lineAt(entry.start), pairs, settled, references, compatible };
  });
}
