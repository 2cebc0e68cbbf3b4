import { matchesAt } from "../base/text.ts";
import { inCodeSpan } from "./markdown.ts";

/** helix's own placeholder, an open question, and spec-kit's `[PRINCIPLE_1_NAME]`. A link's label is none. */
const PLACEHOLDER = /\[(?:TODO: [^\][\n]*|NEEDS CLARIFICATION[^\][\n]*|[A-Z][A-Z0-9]*(?:_[A-Z0-9]+)+)\](?![(\[])/y;

/** The unfilled placeholders in prose, with their offsets. */
export function findPlaceholders(prose: string): { text: string; offset: number }[] {
  return matchesAt(prose, "[", PLACEHOLDER)
    .filter(({ index }) => !inCodeSpan(prose, index))
    .map((match) => ({ text: match[0], offset: match.index }));
}
