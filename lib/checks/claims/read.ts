import { detach, lineFinder } from "../../base/text.ts";
import { type Document, isCurrent } from "../../documents/document.ts";
import type { Markdown } from "../../documents/markdown.ts";
import { type Name, namesIn, SIGN } from "./names.ts";
import { passagesOf } from "./passages.ts";
import { claimedNames } from "./wording.ts";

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
function* spansWithNames(prose: string): Generator<[number, number]> {
  for (let end = 0;;) {
    SIGN.lastIndex = FRESH_START.lastIndex = end;
    const sign = SIGN.exec(prose);
    if (!sign) return;
    let start = end;
    while ((end = FRESH_START.test(prose) ? FRESH_START.lastIndex : prose.length) <= sign.index) start = end;
    yield [start, end];
  }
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
    if (sections.some((heading) => EXEMPT_SECTION.test(heading))) continue;
    const goals = sections.some((heading) => GOALS_SECTION.test(heading));
    const section = sections.some((heading) => EXISTING_SECTION.test(heading)) ? "done" : undefined;
    for (const { start, text, stance } of passagesOf(prose.slice(from, to), from, section)) {
      if (stance === "open" || text.search(SIGN) === -1) continue;
      const names = claimedNames(text, namesIn(text), stance, goals).sort((a, b) => a.start - b.start);
      // A link often gives its target twice.
      for (const { kind, name, start: offset } of new Map(names.map((found) => [found.name, found])).values()) {
        claims.push({ path: document.path, line: lineAt(start + offset), kind, name: detach(name) });
      }
    }
  }
  return claims.length && speaksOfToday(document, markdown) ? claims : [];
}
