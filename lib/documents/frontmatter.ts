import { lineFinder } from "../base/text.ts";

/** A Markdown file cut into its two parts. */
export interface Parts {
  /** The YAML between the fences, which starts on line 2; undefined when the file has none. */
  frontmatter?: string;
  /** Whether line 1 opens a block that never closes. The whole text is then the body. */
  unclosed: boolean;
  body: string;
  /** The line of the file on which the body starts. */
  bodyLine: number;
}

/** Splits normalised text. Only a block that opens on line 1 is frontmatter; spaces after a fence do not matter. */
export function splitFrontmatter(text: string): Parts {
  const opening = /^---[ \t]*\n/.exec(text);
  if (!opening) return { unclosed: false, body: text, bodyLine: 1 };
  const fence = /\n---[ \t]*(?:\n|$)/g;
  fence.lastIndex = opening[0].length - 1;
  const closing = fence.exec(text);
  if (!closing) return { unclosed: true, body: text, bodyLine: 1 };
  return {
    frontmatter: text.slice(opening[0].length, closing.index + 1),
    unclosed: false,
    body: text.slice(fence.lastIndex),
    bodyLine: lineFinder(text)(closing.index + 1) + 1,
  };
}
