import { detach, lineFinder } from "../../base/text.ts";
import { type Document, isCurrent } from "../../documents/document.ts";
import type { Markdown } from "../../documents/markdown.ts";
import { type Name, namesIn, signsIn } from "./names.ts";
import { passagesOf } from "./passages.ts";
import { claimedNames, CUE } from "./wording.ts";

/** Something that a document says exists today. */
export interface Claim extends Pick<Name, "kind" | "name"> {
  path: string;
  line: number;
}

const EXEMPT_SECTION =
  /\b(?:planned|propos\w+|future|todo|gaps?|to (?:add|write|remove|delete)|needed|missing|alternatives?|examples?|(?:revision|change|version) history|changelog|out of scope|definition of done|next steps)\b|^history/i;
const EXISTING_SECTION = /\b(?:existing|implemented|passing) (?:\w+ )?tests?\b/i;
const GOALS_SECTION = /criteria|validation|checks|done|gates?\b|plan\b|steps/i;
const NOT_IN_FORCE = "(?:planned|proposed|todo|future|deferred|rejected|withdrawn|cancell?ed|superseded|deprecated)\\b";
const STATUS = new RegExp(
  `(?:^|\\n)[-#*| ]*status\\W+${NOT_IN_FORCE}|\\| *status *\\|.*\\n.*\\n.*\\| *${NOT_IN_FORCE}`,
  "i",
);
const PAST_REPORT = /(?:^|\/)(?:(?:AR|RV|BF|RPT)-[^/]*|(?:reports|backfill-reports|reviews|\d+-review|archive)\/.*)$/;

/** Whether a document is about the present, by its place and by its status, which may be written under its title. */
function speaksOfToday(document: Document, { prose, headings }: Markdown): boolean {
  const { path, status, type } = document;
  if (!isCurrent(document) || PAST_REPORT.test(path) || type?.id === "release-notes") return false;
  const firstSection = headings.find(({ level, text }) => level > 1 && !/^status$/i.test(text));
  return !STATUS.test(
    `status: ${status}\n${firstSection ? prose.slice(0, firstSection.start) : prose.split("|", 1)[0]}`,
  );
}

/** Where a block starts that is not part of a list or table, and so takes no meaning from what is above it. */
const FRESH_START = /\n(?:\n(?![\s|]|(?:[-*+]|\d+[.)]) )|(?=#+ ))/g;

/** The spans of the prose that may hold a name, each from one fresh start to the next. */
function spansWithNames(prose: string): [number, number][] {
  const spans: [number, number][] = [];
  let end = FRESH_START.lastIndex = 0;
  for (const sign of signsIn(prose)) {
    if (sign < end) continue;
    let start = end;
    while ((end = FRESH_START.test(prose) ? FRESH_START.lastIndex : prose.length) <= sign) start = end;
    spans.push([start, end]);
  }
  return spans;
}

/** The claims of a document. Planned work, past reports and superseded documents make none. */
export function readClaims(document: Document, markdown: Markdown): Claim[] {
  const { prose, headings, firstLine } = markdown;
  const claims: Claim[] = [];
  const lineAt = lineFinder(prose, firstLine);
  /** The heading in force at each level, as the pass moves down the document. */
  const outline: string[] = [];
  let nextHeading = 0;
  for (const [from, to] of spansWithNames(prose)) {
    for (; headings[nextHeading]?.start <= from; nextHeading++) {
      outline.length = headings[nextHeading].level;
      outline.push(headings[nextHeading].text);
    }
    const sections = outline.slice(2);
    const isUnder = (kind: RegExp): boolean => sections.some((heading) => kind.test(heading));
    const [span, section] = [prose.slice(from, to), isUnder(EXISTING_SECTION) ? "done" as const : undefined];
    if (!(section || CUE.test(span)) || isUnder(EXEMPT_SECTION)) continue;
    const goals = isUnder(GOALS_SECTION);
    for (const { start, text, stance } of passagesOf(span, from, section)) {
      if (stance === "open" || !signsIn(text).length) continue;
      const names = claimedNames(text, namesIn(text), stance, goals).sort((a, b) => a.start - b.start);
      // A link often gives its target twice.
      for (const { kind, name, start: offset } of new Map(names.map((found) => [found.name, found])).values()) {
        claims.push({ path: document.path, line: lineAt(start + offset), kind, name: detach(name) });
      }
    }
  }
  return claims.length && speaksOfToday(document, markdown) ? claims : [];
}
