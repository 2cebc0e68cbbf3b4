import { posix } from "node:path";
import { type Finding, finding } from "../base/findings.ts";
import { detach, lineFinder, matchesAt } from "../base/text.ts";
import { inCodeSpan, type Markdown } from "../documents/markdown.ts";
import type { Graph } from "../graph/graph.ts";

/** A relative link in the document at `path`. */
export interface Link {
  path: string;
  line: number;
  written: string;
}

const INLINE = /\]\( *(?:<([^<>\n]+)>|((?:[^\s()]|\([^\s()]*\))+))(?: +["'][^\n]{0,300}?["'])? *\)/y;
const DEFINITION = /^ {0,3}\[[^\]^\n][^\]\n]*\]: +(?:<([^<>\n]+)>|(\S+\.\w+(?:#\S*)?))(?: +["'(].*)? *$/gm;
/** Addresses, anchors, site-absolute paths and template variables, none of which name a file beside the document. */
const NOT_RELATIVE = /^(?:[a-z][a-z\d+.-]+:(?!\d+$)|[#/~]|www\.)|[{}$*]|^\.{3}$/i;

/** The relative links of a document, outside code and comments. */
export function readLinks(path: string, { prose, firstLine }: Markdown): Link[] {
  const lineAt = lineFinder(prose, firstLine);
  const matches = matchesAt(prose, "](", INLINE);
  if (prose.includes("]: ")) { for (const match of prose.matchAll(DEFINITION)) matches.push(match); }
  const links: Link[] = [];
  for (const match of matches) {
    const written = match[1] ?? match[2];
    if (NOT_RELATIVE.test(written) || inCodeSpan(prose, match.index)) continue;
    links.push({ path, line: lineAt(match.index), written: detach(written) });
  }
  return links;
}

/** The path in the project that a link leads to; "" for none, or for one above it, which differs between machines. */
function targetOf({ path, written }: Link): string {
  const file = written.replace(/[#?].*|:\d+(?:[-:]\d+)?$/, "").replace(/\\(\W)/g, "$1")
    .replace(/(?:%[\da-f]{2})+/gi, (escaped) => new URLSearchParams(`=${escaped}`).get("")!);
  const target = file && posix.join(posix.dirname(path), file);
  return target.startsWith("..") ? "" : target;
}

/** Flags links to files that do not exist, naming a document with that file name where there is just one. */
export function brokenLinks({ documents }: Graph, links: Link[], exists: (path: string) => boolean): Finding[] {
  const known = new Map(documents.map(({ path }) => [path, true]));
  const broken = links.filter((link) => {
    const target = targetOf(link);
    return target && !(known.get(target) ?? known.set(target, exists(target)).get(target));
  });
  if (!broken.length) return [];
  const nameOf = (path: string): string => posix.basename(path).normalize("NFC").toLowerCase();
  const byName = Map.groupBy(documents, ({ path }) => nameOf(path));
  return broken.map((link) => {
    const { path, line, written } = link;
    const target = targetOf(link);
    const namesakes = byName.get(nameOf(target));
    const help = namesakes?.length === 1
      ? `Did you mean ${posix.relative(posix.dirname(path), namesakes[0].path)}?`
      : `Correct the link, or add ${target}`;
    return finding("broken-link", path, line, `The link to ${written} leads nowhere`, help);
  });
}
