import type { YamlEntry, YamlList, YamlMap, YamlNode } from "../../base/yaml_tree.ts";
import { attachComments, type Comments } from "./comments.ts";
import { emitScalar } from "./scalar.ts";

const LONGEST_SIMPLE_KEY = 128;

const keyText = ({ key }: YamlEntry): string => key.kind === "scalar" ? key.value : "";

/** UTF-8 byte order, which is code point order. */
function compareKeys(first: YamlEntry, second: YamlEntry): number {
  const a = keyText(first);
  const b = keyText(second);
  let index = 0;
  while (index < a.length && a.charCodeAt(index) === b.charCodeAt(index)) index++;
  return (a.codePointAt(index) ?? -1) - (b.codePointAt(index) ?? -1);
}

function properties({ anchor, tag }: YamlNode): string {
  return (anchor ? `&${anchor} ` : "") + (tag ? `${tag} ` : "");
}

function isBlock(node: YamlNode): node is YamlMap | YamlList {
  return node.kind === "map" ? !node.flow && node.entries.length > 0 : node.kind === "list" && !node.flow;
}

/** A node that starts on the current line. */
function inline(node: YamlNode, indent: string, inFlow: boolean, comment = ""): string {
  if (node.kind === "alias") return `*${node.name}${comment}`;
  if (node.kind === "scalar") {
    const text = emitScalar(node, indent, inFlow, comment);
    return text ? properties(node) + text : properties(node).trimEnd();
  }
  if (node.kind === "list") {
    return `${properties(node)}[${node.items.map((item) => inline(item, indent, true)).join(", ")}]${comment}`;
  }
  const entries = node.entries.toSorted(compareKeys)
    .map(({ key, value }) => `${inline(key, indent, true)}: ${inline(value, indent, true)}`);
  return `${properties(node)}{${entries.join(", ")}}${comment}`;
}

class Emitter {
  readonly lines: string[] = [];
  /** The indent of a foot comment just written, which a blank line follows if its block goes on. */
  #footIndent?: string;

  constructor(readonly comments?: Map<YamlNode, Comments>) {}

  /** `lead` stands for the indent on the first line, so that a collection can start on its list item's dash. */
  block(node: YamlMap | YamlList, indent: string, lead = indent): void {
    const members = node.kind === "map" ? node.entries.toSorted(compareKeys) : node.items;
    for (const member of members) {
      const comments = this.comments?.get("key" in member ? member.key : member);
      if (this.#footIndent === indent) this.lines.push("");
      this.#footIndent = undefined;
      for (const line of comments?.head ?? []) {
        this.lines.push(line && lead + line);
        lead = indent;
      }
      if ("key" in member) this.#value(member.value, this.#key(member, indent, lead), indent, comments?.line);
      else if (isBlock(member) && !properties(member)) this.block(member, `${indent}  `, `${lead}- `);
      else this.#value(member, `${lead}-`, indent, comments?.line);
      for (const line of comments?.foot ?? []) {
        this.lines.push(indent + line);
        this.#footIndent = indent;
      }
      lead = indent;
    }
  }

  #key({ key }: YamlEntry, indent: string, lead: string): string {
    const text = inline(key, indent, false);
    if (text === "<<") return `${lead}!!merge <<:`;
    const long = text.length * 3 > LONGEST_SIMPLE_KEY && new TextEncoder().encode(text).length > LONGEST_SIMPLE_KEY;
    return long ? `${lead}? ${text}\n${indent}:` : `${lead}${text}:`;
  }

  #value(node: YamlNode, opening: string, indent: string, comment = ""): void {
    if (isBlock(node)) {
      this.lines.push(`${opening} ${properties(node)}`.trimEnd() + comment);
      return this.block(node, `${indent}  `);
    }
    const text = inline(node, `${indent}  `, false, comment);
    this.lines.push(text === comment ? opening + comment : `${opening} ${text}`);
  }
}

function withEntries({ flow, start, end, anchor, tag }: YamlMap, entries: YamlEntry[]): YamlMap {
  return { kind: "map", flow, entries, start, end, anchor, tag };
}

function withoutReview(entry: YamlEntry): YamlEntry {
  const { key, value } = entry;
  if (value.kind !== "map" || (keyText(entry) !== "ddx" && keyText(entry) !== "dun")) return entry;
  return { key, value: withEntries(value, value.entries.filter((inner) => keyText(inner) !== "review")) };
}

/**
 * Frontmatter in the form that DDx hashes: without `review`, with sorted keys, and written as go-yaml v3 writes it,
 * which keeps quotes, flow style and comments. `root` is the tree of `text`.
 */
export function canonicalYaml(text: string, root: YamlNode): string {
  const kept = root.kind === "map" ? withEntries(root, root.entries.map(withoutReview)) : root;
  if (!isBlock(kept)) return inline(kept, "  ", false);
  const emitter = new Emitter(text.includes("#") ? attachComments(text, root) : undefined);
  emitter.block(kept, "");
  return emitter.lines.join("\n").replace(/\n+$/, "");
}
