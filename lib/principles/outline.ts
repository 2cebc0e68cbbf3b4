import type { Heading } from "../documents/markdown.ts";
import { type Entry, headingEntry } from "./entries.ts";
import { contentEnd, cut, linesOf, RULE_LINE, type Source, type Span } from "./source.ts";

/** A heading with all that lies under it. The whole body is a section of level 0. */
export interface Section {
  level: number;
  /** The section read as one entry. */
  entry: Entry;
  /** Its own text, before any subsection. */
  own: Span;
  children: Section[];
}

/** A version line. In any other language it shows by its layout. */
const FOOTER =
  /^[*_]+(?:version(?=[*_ ]*(?::|v?\d))|ratified|last (?:updated|amended|reviewed))\b|^\*\*[^*]+\*\*[:： ]+\d+\.\d+\.\d+ \|/i;
const LINK_TARGET = /^\[[^\]]+\](?=: +\S)/;

/** Where a document ends without its footer: a version line, earlier sections' link targets, or a note under a rule. */
function footerStart({ body, prose }: Source, tail: Span): number {
  const lines = linesOf(prose, tail);
  const lastText = lines.findLastIndex((line) => cut(body, line).trim() && !LINK_TARGET.test(cut(body, line)));
  const isShared = (line: Span): boolean =>
    LINK_TARGET.exec(cut(body, line))?.some((label) => prose.lastIndexOf(label, tail.start) !== -1) ?? false;
  const footer = lines.find((line, index) => FOOTER.test(cut(prose, line)) || index > lastText && isShared(line));
  const rule = lines.findLast((line) => RULE_LINE.test(cut(prose, line)));
  const closesDocument = rule && !/^\s*(?:[-+*]\s|\d+[.)]\s|\||\*\*)/m.test(prose.slice(rule.end));
  return Math.min(footer?.start ?? tail.end, closesDocument ? rule.start : tail.end);
}

/** The offset just past a heading's line, or past its underline. */
function afterHeading(prose: string, { start }: Heading): number {
  const pattern = / {0,3}#{1,6}(?![^ \t\n])[^\n]*|[^]*?\n {0,3}(?:=+|-+)[ \t]*(?![^\n])/y;
  pattern.lastIndex = start;
  return start + (pattern.exec(prose)?.[0].length ?? 0);
}

/** A body's sections as a tree. */
export function readOutline(source: Source, headings: Heading[]): Section {
  const { prose } = source;
  const last = headings.at(-1);
  const end = footerStart(source, { start: last ? afterHeading(prose, last) : 0, end: prose.length });
  let next = 0;
  const read = (level: number, start: number, textStart: number): Section => {
    const own = { start: textStart, end: Math.max(textStart, headings[next]?.start ?? end) };
    const children: Section[] = [];
    while (headings[next]?.level > level) {
      const heading = headings[next++];
      children.push(read(heading.level, heading.start, afterHeading(prose, heading)));
    }
    const extent = { start, end: children.at(-1)?.entry.end ?? contentEnd(source, own) };
    return { level, own, children, entry: headingEntry(source, extent, textStart) };
  };
  return read(0, 0, 0);
}

/** The outermost sections under this one that pass a test. */
export function findSections(section: Section, test: (section: Section) => boolean): Section[] {
  return section.children.flatMap((child) => test(child) ? [child] : findSections(child, test));
}
