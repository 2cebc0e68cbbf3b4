// Edits that leave the rest of a JSON text as it is. Unlike jsonc-parser's own, which reformat their neighbours,
// `remove` undoes `append` to the byte.
import { createScanner, type Node, type ParseError, parseTree, printParseErrorCode } from "jsonc-parser";
import { HelixError } from "../../base/errors.ts";
import { lineEnding, lineFinder } from "../../base/text.ts";

/** Parses JSON that may have a byte order mark; undefined when it holds no value. Throws if it is bad. */
export function parseSettings(text: string, path: string, { comments = true } = {}): Node | undefined {
  const errors: ParseError[] = [];
  let root: Node | undefined;
  try {
    root = parseTree(text.replace(/^\ufeff/, " "), errors, { allowEmptyContent: true, disallowComments: !comments });
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw new HelixError("Cannot read: the JSON is nested thousands deep", { path, help: "Repair the file" });
  }
  if (!errors.length) return root;
  const [{ error, offset }] = errors;
  const reason = printParseErrorCode(error).replace(/\B[A-Z]/g, " $&").toLowerCase();
  const isComment = reason === "invalid comment token";
  throw new HelixError(`Invalid JSON: ${isComment ? "agents run no hook from a file with a comment in it" : reason}`, {
    path,
    line: lineFinder(text)(offset),
    help: `${isComment ? "Remove the comment" : "Repair the file"} and run this again`,
  });
}

/** The value of a map's key. Of two with one key it is the last, as it is for the runtimes. */
export function member(map: Node | undefined, key: string): Node | undefined {
  if (map?.type !== "object") return undefined;
  return map.children!.findLast(({ children }) => children![0].value === key)?.children?.[1];
}

/** The value that these keys lead to. */
export function descend(root: Node | undefined, keys: readonly string[]): Node | undefined {
  return keys.reduce(member, root);
}

const end = (node: Node): number => node.offset + node.length;

function indentAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(text.lastIndexOf("\n", offset) + 1, offset))![0];
}

/** Adds a value at the end of a list, or with a key at the end of a map, in the file's own indentation. */
export function append(text: string, container: Node, value: unknown, key?: string): string {
  const eol = lineEnding(text);
  const step = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
  const outer = indentAt(text, container.offset);
  const last = container.children!.at(-1);
  const hasOwnLine = last && text.lastIndexOf("\n", last.offset) > container.offset;
  const newLine = eol + (hasOwnLine ? indentAt(text, last.offset) : outer + step);
  const label = key === undefined ? "" : `${JSON.stringify(key)}: `;
  const item = newLine + label + JSON.stringify(value, null, step).replaceAll("\n", newLine);
  const at = last ? end(last) : container.offset + 1;
  return text.slice(0, at) + (last ? `,${item}` : item + eol + outer) + text.slice(at);
}

/** The text between two neighbours without its comma: nothing, unless it holds a comment. */
function commentsIn(gap: string): string {
  const scanner = createScanner(gap, true);
  scanner.scan();
  const rest = gap.slice(0, scanner.getTokenOffset()) + gap.slice(scanner.getPosition());
  return rest.trim() ? rest : "";
}

/** Removes a value from its list, or with its key from its map. Comments around it stay. */
export function remove(text: string, value: Node): string {
  const node = value.parent!.type === "property" ? value.parent! : value;
  const container = node.parent!;
  const index = container.children!.indexOf(node);
  const [before, after] = [container.children![index - 1], container.children![index + 1]];
  const replace = (from: number, to: number, kept: string): string => text.slice(0, from) + kept + text.slice(to);
  if (before) return replace(end(before), end(node), commentsIn(text.slice(end(before), node.offset)));
  if (after) return replace(node.offset, after.offset, commentsIn(text.slice(end(node), after.offset)));
  const lead = text.slice(container.offset + 1, node.offset);
  const closing = lineEnding(text) + indentAt(text, container.offset);
  const to = end(node) + (text.startsWith(closing, end(node)) ? closing.length : 0);
  return replace(container.offset + 1, to, lead.trim() ? lead : "");
}
