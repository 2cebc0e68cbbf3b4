import { readMarkdown } from "../documents/markdown.ts";

const LINE = /^([\s>]*)((?:[-*+]|\d+[.)])\s+)?(.*)/s;
const TICK = /(^|\|\s*)\[[xX~/]\]/g;

/** Keeps white space from being treated as layout. */
const verbatim = (text: string): string => text.replace(/[\s|]/g, (character) => `\0${character.charCodeAt(0)}\0`);

/**
 * What a body says, without its ticks and layout. White space that carries meaning stays: that in code, and that which
 * makes a heading, a list item or a row, or nests one thing in another.
 */
export function substance(body: string): string {
  const { prose, headings } = readMarkdown(body);
  const shown = prose.split("\n");
  /** The indents of the open list items. */
  let items: number[] = [];
  let place = "0 0";
  const lines = body.split("\n").map((line, index) => {
    if (!shown[index].trim()) return line.trim() && `\0${verbatim(line.trimEnd())}`;
    const [, margin, marker, rest] = LINE.exec(line)!;
    const text = rest.replace(/(`+).+?\1/g, verbatim).replace(TICK, "$1[ ]");
    if (!marker && !text) return "";
    if (marker || !/[^\s>]/.test(shown[index - 1] ?? "")) items = items.filter((indent) => indent < margin.length);
    if (marker) items.push(margin.length);
    const before = place;
    place = `${margin.split(">").length - 1} ${items.length}`;
    const opening = marker || place !== before || text.startsWith("|") ? `\0${place}\0${marker ?? ""}` : "";
    return opening + (/^[ :-]*\|[ |:-]*$/.test(text) ? text.replace(/-+/g, "-") : text);
  });
  const outline = headings.map(({ level, text }) => `${level} ${text}\0`);
  return [...outline, ...lines].join(" ").replace(/\s+/g, " ").replace(/ ?\| ?/g, "|").trim();
}
