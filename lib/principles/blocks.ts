import { cut, linesOf, MODES_COMMENT, RULE_LINE, type Source, type Span, trimSpan } from "./source.ts";

/** A top-level list item with all that is nested in it, a paragraph, or a table's row. It covers whole lines. */
export interface Block extends Span {
  shape: "item" | "paragraph" | "row";
  /** An item's indent, marker and the space after it. */
  marker: string;
  /** The header line of a row's table. */
  header?: Span;
}

const MARKER = /^ {0,3}(?:[-+*•]|\d{1,9}[.)])[ \t]+(?=\S)/;
const TABLE_DELIMITER = /^(?=.*\|)(?=.*-)[-|: \t]+$/;
const NUMBERED_BOLD = /^\*\*(?:\p{L}+ ?)?\d+[.:)]/u;
/** A paragraph that says more about the one before it. */
const ANNOTATION =
  /^[*_]*(?:rationale|why(?: it matters)?|(?:counter-?)?examples?|anti-?patterns?|in practice|implications?|how to apply)[*_]*:/i;

function indentOf(line: string): number {
  return /^[ \t]*/.exec(line)![0].replaceAll("\t", "    ").length;
}

/** Whether a line that the prose hides belongs to the block before it. */
function keepsHiddenLine(body: string, block: Block, line: Span): boolean {
  const written = cut(body, block);
  return MODES_COMMENT.test(cut(body, line)) || written.lastIndexOf("<!--") > written.lastIndexOf("-->");
}

/** The blocks of a span that holds no heading. */
export function readBlocks({ body, prose }: Source, span: Span): Block[] {
  const blocks: Block[] = [];
  const lines = linesOf(body, span);
  let open: Block | undefined;
  let header: Span | undefined;
  let afterGap = false;
  for (const [index, line] of lines.entries()) {
    const [written, visible] = [cut(body, line), cut(prose, line)];
    const marker = MARKER.exec(visible)?.[0];
    const nested = open?.shape === "item" && indentOf(written) >= indentOf(open.marker) + 2;
    if (!visible.includes("|")) header = undefined;
    if (!written.trim()) {
      afterGap = true;
      continue;
    }
    if (nested) open!.end = line.end;
    else if (!visible.trim()) {
      if (open && keepsHiddenLine(body, open, line)) open.end = line.end;
      else open = undefined;
    } else if (RULE_LINE.test(visible)) open = undefined;
    else if (header) {
      if (lines[index - 1] !== header) blocks.push({ ...line, shape: "row", marker: "", header });
    } else if (marker) blocks.push(open = { ...line, shape: "item", marker });
    else if (visible.includes("|") && lines[index + 1] && TABLE_DELIMITER.test(cut(prose, lines[index + 1]))) {
      [header, open] = [line, undefined];
    } else if (open && !afterGap && !NUMBERED_BOLD.test(visible)) open.end = line.end;
    else if (open?.shape === "paragraph" && ANNOTATION.test(visible)) open.end = line.end;
    else blocks.push(open = { ...line, shape: "paragraph", marker: "" });
    afterGap = false;
  }
  return blocks;
}

/** The cells of a table's line, without the space around them. */
export function readCells({ body, prose }: Source, line: Span): Span[] {
  const row = trimSpan(prose, line);
  const cells: Span[] = [];
  let start = row.start;
  for (const { index } of cut(prose, row).matchAll(/(?<!\\)\|/g)) {
    if (index > 0) cells.push({ start, end: row.start + index });
    start = row.start + index + 1;
  }
  if (start < row.end) cells.push({ start, end: row.end });
  return (cells.length ? cells : [row]).map((cell) => trimSpan(body, cell));
}
