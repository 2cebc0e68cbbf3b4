/** A stretch of a document's body, by offset. */
export interface Span {
  start: number;
  end: number;
}

/** A body as written, and the same with code blocks and comments blanked. Offsets hold for both. */
export interface Source {
  body: string;
  prose: string;
}

/** A line that is a horizontal rule. */
export const RULE_LINE = /^ {0,3}([-*_])(?:[ \t]*\1){2,}[ \t]*$/;

/** The comment that marks a principle for some modes only. It captures their names. */
export const MODES_COMMENT = /<!--\s*modes?:([^<>]*?)-->/i;

/** What stands in a file whose last principle was removed. */
export const NO_PRINCIPLES = "This project has no principles at present.";

/** The part of a text that a span covers. */
export function cut(text: string, { start, end }: Span): string {
  return text.slice(start, end);
}

/** A span without the white space at its ends. */
export function trimSpan(text: string, span: Span): Span {
  const rest = cut(text, span).trimStart();
  const start = rest ? span.end - rest.length : span.start;
  return { start, end: start + rest.trimEnd().length };
}

/** The lines of a span, without their line ends. */
export function linesOf(text: string, span: Span): Span[] {
  let start = span.start;
  return cut(text, span).split("\n").map((line) => {
    const found = { start, end: start + line.length };
    start = found.end + 1;
    return found;
  });
}

/** The end of the last line in a span that is neither blank nor a rule. */
export function contentEnd({ body, prose }: Source, span: Span): number {
  const isContent = (line: Span): boolean => cut(body, line).trim() !== "" && !RULE_LINE.test(cut(prose, line));
  return linesOf(body, span).findLast(isContent)?.end ?? span.start;
}
