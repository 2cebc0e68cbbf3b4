import { describesBehaviour, introduces, isDoneStatus, isOpenStatus, type Stance } from "./wording.ts";

/** A paragraph, a list item without its children, or a table cell, and what its surroundings say of it. */
export interface Passage {
  start: number;
  text: string;
  stance: Stance;
}

const MARKER = /^\s*(?:[-*+]|\d+[.)]) +(?:\[([ xX~/-])\] |([✅✓✔]))?/;
const TABLE_RULE = /^(?=.*\|)(?=.*-)[ |:-]+$/;
const CELL_BORDER = /(?<!\\)\|/;

function cellsOf(row: string, start: number, header: string[], around: Stance): Passage[] {
  const cells = row.split(CELL_BORDER);
  if (around === "open" || cells.some(isOpenStatus)) return [];
  const done = around || cells.some((cell, column) => isDoneStatus(cell, header[column] ?? ""));
  return cells.map((text, column) => {
    const heading = header[column]?.trim() ?? "";
    // A column such as "Verified by" is often filled in before the tests are written, so only a status can finish it.
    const stance = introduces(`${heading}:`) === "open"
      ? "open"
      : done && !describesBehaviour(heading)
      ? "done"
      : undefined;
    return { start: (start += text.length + 1) - text.length - 1, text, stance };
  });
}

/**
 * Cuts some whole blocks of prose, which start at the offset `start`, into passages. Quotations are left out.
 * `section` is what their heading says of its lists and tables.
 */
export function passagesOf(blocks: string, start: number, section: Stance): Passage[] {
  const passages: Passage[][] = [];
  /** The list items that the line is inside, after the paragraph that leads into their list. */
  let parents: { indent: number; passage: Passage }[] = [];
  let running: Passage | undefined;
  let header: string[] | undefined;
  const inherited = (): Stance => {
    const above = parents.at(-1)?.passage;
    return (above && (introduces(above.text) ?? above.stance)) ?? section;
  };
  const lines = blocks.split("\n");
  for (const [index, line] of lines.entries()) {
    const [previous, lineStart] = [running, start];
    [running, start] = [undefined, start + line.length + 1];
    const marker = MARKER.exec(line);
    if (!line.includes("|")) header = undefined;
    if (/^\s*(?:>|#+ |$)/.test(line)) continue;
    if (header) passages.push(cellsOf(line, lineStart, header, inherited()));
    else if (TABLE_RULE.test(lines[index + 1] ?? "")) header = line.split(CELL_BORDER);
    else if (previous && !marker && !/^\*\*[^*]+(?:\*\*:|:\*\*)/.test(line)) (running = previous).text += `\n${line}`;
    else {
      const indent = line.search(/\S/) - (marker ? 0 : 1);
      parents = parents.filter((parent) => parent.indent < indent);
      const [, box, tick] = marker ?? [];
      const stance = tick || /x/i.test(box ?? "")
        ? "done"
        : box
        ? "open"
        : marker || parents.length
        ? inherited()
        : undefined;
      running = { start: lineStart, text: line, stance };
      parents.push({ indent, passage: running });
      passages.push([running]);
    }
  }
  return passages.flat();
}
