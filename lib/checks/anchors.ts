import { detach, lineFinder, matchesAt } from "../base/text.ts";
import type { Document } from "../documents/document.ts";
import type { Markdown } from "../documents/markdown.ts";
import { findPlaceholders } from "../documents/placeholders.ts";

/** Some text of a document that traceability goes by. */
export interface Anchor {
  text: string;
  line: number;
}

/** What a PRD defines, what a feature says it covers, or the feature and criteria of a story. */
export interface Anchors {
  document: Document;
  subsystems: Anchor[];
  requirements: Anchor[];
  features: Anchor[];
  criteria: Anchor[];
}

/** An acceptance criterion's id, such as US-001-AC2. */
export const CRITERION = /\bUS-\d+-AC\d+\b/y;

/** The ids of the acceptance criteria that a text names. */
export function criteriaIn(text: string): string[] {
  return matchesAt(text, "US-", CRITERION).map(([id]) => id);
}

const label = (name: string): RegExp =>
  new RegExp(
    `\\*\\*${name}(?:\\*\\*:|:\\*\\*)(.*(?:\\n+ *[-*] (?!\\*\\*[^*]*(?:\\*\\*:|:\\*\\*)).*|\\n(?![\\s*#|-]).+)*)`,
    "yi",
  );

const COVERED_SUBSYSTEMS = label("Covered PRD Subsystem(?:\\(s\\)|s)?");
const COVERED_REQUIREMENTS = label("Covered PRD Requirement(?:\\(s\\)|s)?");
const FEATURE = /\*\*Feature(?:\*\*:|:\*\*)(.*)/y;
const REQUIREMENT = /\*\*(FR-\d+)(?![\w-]|\.\d)/y;

/** Reads the traceability anchors of a PRD, feature or story; undefined for other types. Unfilled ones are left out. */
export function readAnchors(document: Document, { prose, headings, firstLine }: Markdown): Anchors | undefined {
  const lineAt = lineFinder(prose, firstLine);
  const filled = (anchors: Anchor[]): Anchor[] => anchors.filter(({ text }) => text && !findPlaceholders(text).length);
  const find = (pattern: RegExp, opening = "**"): Anchor[] =>
    filled(
      matchesAt(prose, opening, pattern).map((match) => ({
        text: detach(match.at(-1)!.trim()),
        line: lineAt(match.index),
      })),
    );
  const anchors: Anchors = { document, subsystems: [], requirements: [], features: [], criteria: [] };
  switch (document.type?.id) {
    case "prd": {
      const named = headings.map(({ text, line }) => ({
        text: /^[\d.\s]*Subsystem: (.*)/i.exec(text)?.[1] ?? "",
        line,
      }));
      return Object.assign(anchors, { subsystems: filled(named), requirements: find(REQUIREMENT) });
    }
    case "feature-specification":
      return Object.assign(anchors, { subsystems: find(COVERED_SUBSYSTEMS), requirements: find(COVERED_REQUIREMENTS) });
    case "user-stories":
      return Object.assign(anchors, { features: find(FEATURE), criteria: find(CRITERION, "US-") });
  }
}
