// helix's own lines in a file that is the user's, between two marker lines.
import { HelixError } from "../../base/errors.ts";
import { lineEnding, lineFinder } from "../../base/text.ts";

/** Where the block is in a text, with its markers and without the last line end. */
export interface Block {
  start: number;
  end: number;
}

/** Lines between the markers that suit this file. */
export function markBlock(path: string, body: string): string {
  const marker = (word: string): string => path.endsWith(".md") ? `<!-- helix:${word} -->` : `# helix:${word}`;
  return [marker("begin"), body, marker("end")].join("\n");
}

/** Finds the block. Throws when a marker has no partner, since any guess at its extent could lose the user's text. */
export function findBlock(text: string, path: string): Block | undefined {
  const markers = [...text.matchAll(/(?<=^\ufeff?)(?:<!--|#) helix:(begin|end)(?: -->)?(?=[ \t]*$)/gm)];
  if (!markers.length) return undefined;
  if (markers.map(([, word]) => word).join() === "begin,end") {
    return { start: markers[0].index, end: markers[1].index + markers[1][0].length };
  }
  throw new HelixError('Cannot find helix\'s lines: there must be one "helix:begin" and then one "helix:end"', {
    path,
    line: lineFinder(text)(markers[0].index),
    help: "Delete the markers and what helix wrote between them, and run this again",
  });
}

/** Puts the block in place of the old one, or after a blank line at the end. The text's last line ends as it did. */
export function putBlock(text: string, block: string, old?: Block): string {
  const eol = lineEnding(text);
  const lines = block.replaceAll("\n", eol);
  if (old) return text.slice(0, old.start) + lines + text.slice(old.end);
  if (/^\ufeff?$/.test(text)) return text + lines + eol;
  return text.endsWith("\n") ? text + eol + lines + eol : text + eol + eol + lines;
}

/** Takes out the block, and the line ends that `putBlock` added with it. */
export function removeBlock(text: string, { start, end }: Block): string {
  const [before, after] = [text.slice(0, start), text.slice(end)];
  if (!after) return before.replace(/(\r?\n){1,2}$/, "");
  return before.replace(/(?<=\n)\r?\n$/, "") + after.replace(/^\r?\n/, "");
}
