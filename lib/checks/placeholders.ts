import { type Finding, finding } from "../base/findings.ts";
import { detach, lineFinder } from "../base/text.ts";
import type { Markdown } from "../documents/markdown.ts";
import { findPlaceholders } from "../documents/placeholders.ts";

/** Flags each placeholder or open question that is left in a text. */
export function unfilledPlaceholders(path: string, { prose, firstLine }: Omit<Markdown, "headings">): Finding[] {
  const lineAt = lineFinder(prose, firstLine);
  return findPlaceholders(prose).map(({ text, offset }) =>
    finding(
      "unfilled-placeholder",
      path,
      lineAt(offset),
      `Unfilled: ${detach(text)}`,
      "Replace it with the real content",
    )
  );
}
