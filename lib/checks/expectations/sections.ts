import type { Finding } from "../../base/findings.ts";
import { splitFrontmatter } from "../../documents/frontmatter.ts";
import { readMarkdown } from "../../documents/markdown.ts";
import { sectionKey } from "../../documents/sections.ts";
import { expectationLines, type TextFile, unmet } from "./lines.ts";

/** The headings that a sections file expects. */
export function expectedSections(expected: TextFile): string[] {
  const isComment = (line: string): boolean => line.startsWith("#") && !/^##\s+\S/.test(line);
  return expectationLines(expected, "## Summary", isComment).map(({ text }) => text.replace(/^##\s+/, ""));
}

/** VER-01: every expected heading is a whole level-two heading of the artifact, outside fences and comments. */
export function checkSections(artifact: TextFile, expected: TextFile): Finding[] {
  const keyOf = (heading: string): string => sectionKey(heading) || heading;
  const { headings } = readMarkdown(splitFrontmatter(artifact.text).body);
  const present = new Set(headings.filter(({ level }) => level === 2).map(({ text }) => keyOf(text)));
  return expectedSections(expected).filter((heading) => !present.has(keyOf(heading))).map((heading) =>
    unmet("section", artifact.path, 1, `There is no section "${heading}"`, `Add the heading "## ${heading}"`)
  );
}
