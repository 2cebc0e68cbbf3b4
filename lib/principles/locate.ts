// Picks out the principles: first the section, then one shape within it, and of that only the top level.
import { readBlocks } from "./blocks.ts";
import { blockEntry, type Entry } from "./entries.ts";
import { announcesPrinciples, holdsResolutions, isAside } from "./headings.ts";
import { findSections, type Section } from "./outline.ts";
import { contentEnd, cut, type Source, trimSpan } from "./source.ts";

/** Principles that stand together, and the section that holds them. */
export interface Group {
  section: Section;
  entries: Entry[];
}

const METADATA =
  /^(?:status|version|owners?|authors?|date|created|(?:last )?(?:updated|reviewed|amended)|ratified|scope|audience|project|purpose|note|rationale|why|examples?)$/i;

const isOrdered = ({ marker }: Entry): boolean => /\d/.test(marker);
const isBare = ({ prose }: Source, { own }: Section): boolean => !cut(prose, own).trim();
/** The subsections that are no asides. */
const subjects = ({ children }: Section): Section[] => children.filter((child) => !isAside(child));

/** Cuts entries into runs of one shape and, for lists, one kind of marker. */
function runsOf(entries: Entry[]): Entry[][] {
  const kind = (entry: Entry): string => `${entry.shape} ${isOrdered(entry)} ${entry.cells?.length}`;
  const runs: Entry[][] = [];
  entries.forEach((entry, index) => {
    if (index && kind(entries[index - 1]) === kind(entry)) runs.at(-1)!.push(entry);
    else runs.push([entry]);
  });
  return runs;
}

/** Gives each entry the unindented text that follows it, in a list that is written that way throughout. */
function withLooseText(source: Source, entries: Entry[], all: Entry[], end: number): Entry[] {
  const chosen = new Set(entries);
  const followed = new Set(all.filter((_, index) => all[index + 1] && !chosen.has(all[index + 1])));
  const throughout = entries.every((entry) => followed.has(entry));
  return entries.map((entry, index) => {
    const next = entries[index + 1];
    const untold = entry.textSpan.start === entry.textSpan.end;
    const runsOn = untold || entry.shape === "paragraph";
    if (!followed.has(entry) || !(throughout && (entries.length > 1 || untold) || next && runsOn)) return entry;
    const extent = contentEnd(source, { start: entry.start, end: next?.start ?? end });
    return { ...entry, end: extent, textSpan: trimSpan(source.body, { start: entry.textSpan.start, end: extent }) };
  });
}

/** The likeliest list in a section's own text. It is `marked` when bold titles or labels leave little doubt. */
function ownList(source: Source, { own }: Section): { entries: Entry[]; marked: boolean; opens: boolean } {
  const all = readBlocks(source, own).map((block) => blockEntry(source, block)).filter(({ title }) => title);
  const runs = runsOf(all).filter((run) => !run.every(({ title }) => METADATA.test(title)));
  const lists = runs.filter(([{ shape }]) => shape === "item");
  const bold = lists.filter((run) => run.some((entry) => entry.bold || entry.worded));
  const paragraphs = all.filter(({ shape, title }) => shape === "paragraph" && !METADATA.test(title));
  const table = runs.find(([{ shape }]) => shape === "row") ?? [];
  const boldParagraphs = paragraphs.filter((entry) => entry.bold);
  const marked = [
    paragraphs.filter((entry) => entry.numeral && (entry.bold || entry.worded)),
    bold.flat().filter(isOrdered),
    bold.flat(),
    table.some((entry) => entry.bold || entry.numeral) ? table : [],
  ].find((entries) => entries.length);
  const unmarked = [
    boldParagraphs.length > 1 ? boldParagraphs : [],
    lists.flat().filter(isOrdered),
    lists.flat(),
    table,
  ];
  const entries = marked ?? unmarked.find((entries) => entries.length) ?? boldParagraphs;
  return {
    entries: entries === table ? table : withLooseText(source, entries, all, own.end),
    marked: marked !== undefined,
    opens: entries.length > 0 && entries[0] === all[0],
  };
}

/** The subsections that are numbered. One bare number among plain headings is part of a title. */
function numbered({ children }: Section): Section[] {
  const found = children.filter((child) => child.entry.numeral && !holdsResolutions(child));
  const worded = found.filter(({ entry }) => entry.worded);
  if (worded.length * 2 > found.length && (worded.length > 1 || children.length < 4)) return worded;
  if (found.length < 2 && children.filter((child) => !isAside(child)).length > 1) return [];
  // Where every section has a number, "1. Purpose" is still no principle.
  return found.length && isAside(found[0]) ? found.filter((child) => !isAside(child)) : found;
}

function asGroup(section: Section, entries: Entry[]): Group[] {
  return entries.length ? [{ section, entries }] : [];
}

/** Whether sections only sort principles into categories, with the numbering one level down. */
function areCategories(source: Source, sections: Section[]): boolean {
  if (sections.every(announcesPrinciples)) return true;
  if (sections.every((section) => numbered(section).length && !section.entry.numeral)) return true;
  const lists = sections.map((section) => ownList(source, section));
  if (!lists.every(({ marked, entries }) => marked && entries[0].numeral)) return false;
  const titles = lists.flatMap(({ entries }) => entries.map(({ title }) => title));
  const countsOn = lists.length > 1 && lists[1].entries[0].numeral!.value > 1;
  return countsOn || lists.every(({ opens }) => opens) && new Set(titles).size === titles.length;
}

/** The principles of a section that is known to hold them. */
function readGroups(source: Source, section: Section): Group[] {
  const labelled = numbered(section);
  if (labelled.length && !labelled.every(announcesPrinciples)) {
    return asGroup(
      section,
      labelled.map(({ entry }) => entry),
    );
  }
  const plain = subjects(section);
  const list = ownList(source, section);
  const titles = new Set(list.entries.map(({ title }) => title));
  const onlyIndexes = plain.some(({ entry }) => titles.has(entry.title));
  if (
    !plain.length || list.marked && !onlyIndexes && (list.entries[0].numeral || list.entries.length >= plain.length)
  ) {
    const further = plain.filter(announcesPrinciples).flatMap((child) => readGroups(source, child));
    return [...asGroup(section, list.entries), ...further];
  }
  const inner = areCategories(source, plain) ? plain.flatMap((child) => readGroups(source, child)) : [];
  return inner.length ? inner : asGroup(section, plain.map(({ entry }) => entry));
}

/** Whether a subheading such as "Why" comes again, which makes the sections principles rather than lists of them. */
function repeatSubheadings(sections: Section[]): boolean {
  const subheadings = sections.flatMap(({ children }) => children.map(({ entry }) => entry.title));
  return new Set(subheadings).size < subheadings.length;
}

/** Among headings that helix has no word for, the one whose section is plainly a list of principles. */
function unnamedHolder(source: Source, sections: Section[]): Section | undefined {
  if (repeatSubheadings(sections)) return undefined;
  const few = sections.length <= 2;
  return sections.find((section) => numbered(section).length > 1) ?? sections.slice(0, 2).find((section) => {
    if (subjects(section).length > 1) return isBare(source, section) || sections.length === 1;
    const { entries, marked, opens } = ownList(source, section);
    return marked && (sections.length === 1 || entries.length > 2 && (few || opens && isOrdered(entries[0])));
  });
}

/** The section under the document's title, or the whole body if it has no single title. */
export function underTitle(root: Section): Section {
  const [first, ...others] = root.children;
  const isTitle = first?.level === 1 && !first.entry.numeral && others.every(isAside);
  return isTitle ? first : root;
}

/** The sections whose headings announce principles, leaving out any inside an aside or a labelled principle. */
export function announcedSections(top: Section): Section[] {
  const decides = (section: Section): boolean =>
    announcesPrinciples(section) || isAside(section) || section.entry.worded;
  return findSections(top, decides).filter(announcesPrinciples);
}

/** Adds the lists that carry on the numbering under later headings, whatever those are called. */
function withContinuations(top: Section, groups: Group[]): Group[] {
  const manner = ({ numeral, worded }: Entry): string => `${worded} ${/\d/.test(numeral!.written)}`;
  const all = [...groups];
  for (const section of subjects(top)) {
    const last = all.findLast(({ entries }) => entries[0].start < section.entry.start)?.entries.at(-1);
    const entries = numbered(section).map(({ entry }) => entry);
    const [first] = entries;
    if (!first || last?.shape !== "heading" || first.numeral!.value !== (last.numeral?.value ?? NaN) + 1) continue;
    if (manner(first) !== manner(last) || all.some((group) => group.section === section)) continue;
    all.push({ section, entries });
    all.sort((a, b) => a.entries[0].start - b.entries[0].start);
  }
  return all;
}

/** Every principle of a document, in order. Empty when nothing looks like one. */
export function locatePrinciples(source: Source, root: Section): Group[] {
  const top = underTitle(root);
  const announced = announcedSections(top);
  const labelled = numbered(top);
  const articles = labelled.length > 1 && labelled[0].entry.worded && !labelled.some(announcesPrinciples);
  const groups = articles ? [] : announced.flatMap((section) => readGroups(source, section));
  if (groups.length) return withContinuations(top, groups);
  const own = ownList(source, top);
  // An empty "Principles" section means that there are none, whatever other headings follow.
  if (announced.some(({ entry }) => entry.title.split(" ").length <= 2) && !labelled.length && !own.marked) return [];
  const plain = subjects(top);
  const undecided = plain.length && !labelled.length && !own.marked && !areCategories(source, plain);
  const sorted = plain.every((section) => isBare(source, section)) && plain.some((one) => subjects(one).length > 1);
  if (undecided && announcesPrinciples(top) && sorted && !repeatSubheadings(plain)) {
    return plain.flatMap((section) => readGroups(source, section));
  }
  return readGroups(source, (undecided && unnamedHolder(source, plain)) || top);
}
