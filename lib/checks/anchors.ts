import { detach, lineFinder } from "../base/text.ts";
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
export const CRITERION = /\bUS-\d+-AC\d+\b/g;

const label = (name: string): RegExp =>
  new RegExp(
    `\\*\\*${name}(?:\\*\\*:|:\\*\\*)(.*(?:\\n+ *[-*] (?!\\*\\*[^*]*(?:\\*\\*:|:\\*\\*)).*|\\n(?![\\s*#|-]).+)*)`,
    "gi",
  );

const COVERED_SUBSYSTEMS = label("Covered PRD Subsystem(?:\\(s\\)|s)?");
const COVERED_REQUIREMENTS = label("Covered PRD Requirement(?:\\(s\\)|s)?");
const FEATURE = /\*\*Feature(?:\*\*:|:\*\*)(.*)/g;
const REQUIREMENT = /\*\*(FR-\d+)(?![\w-]|\.\d)/g;

/** Reads the traceability anchors of a PRD, feature or story; undefined for other types. Unfilled ones are left out. */
export function readAnchors(document: Document, { prose, headings, firstLine }: Markdown): Anchors | undefined {
  const lineAt = lineFinder(prose, firstLine);
  const filled = (anchors: Anchor[]): Anchor[] => anchors.filter(({ text }) => text && !findPlaceholders(text).length);
  const find = (pattern: RegExp): Anchor[] =>
    filled(
      [...prose.matchAll(pattern)].map((match) => ({ text: detach(match.at(-1)!.trim()), line: lineAt(match.index) })),
    );
  const none: Anchors = { document, subsystems: [], requirements: [], features: [], criteria: [] };
  switch (document.type?.id) {
    case "prd": {
      const named = headings.map(({ text, line }) => ({
        text: /^[\d.\s]*Subsystem: (.*)/i.exec(text)?.[1] ?? "",
        line,
      }));
      return { ...none, subsystems: filled(named), requirements: find(REQUIREMENT) };
    }
    case "feature-specification":
      if (!prose.includes("overed PRD")) return none;
      return { ...none, subsystems: find(COVERED_SUBSYSTEMS), requirements: find(COVERED_REQUIREMENTS) };
    case "user-stories":
      return { ...none, features: find(FEATURE), criteria: find(CRITERION) };
  }
}
