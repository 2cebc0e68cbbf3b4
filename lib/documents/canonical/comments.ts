import type { YamlNode } from "../../base/yaml_tree.ts";

/** The comments that belong to one map entry or list item. */
export interface Comments {
  head: string[];
  line: string;
  foot: string[];
}

/** A map entry, by its key, or a list item: something that comments can belong to. */
interface Slot {
  node: YamlNode;
  parent?: Slot;
  column: number;
}

/** Lists the slots in source order, and the source with its scalars blanked, so that any "#" left is a comment. */
function survey(text: string, root: YamlNode): { slots: Slot[]; bare: string } {
  const slots: Slot[] = [];
  let bare = "";
  const addSlot = (node: YamlNode, collection: YamlNode, parent?: Slot): Slot => {
    slots.push({ node, parent, column: collection.start - text.lastIndexOf("\n", collection.start - 1) - 1 });
    return slots.at(-1)!;
  };
  const visit = (node: YamlNode, parent?: Slot): void => {
    if (node.kind === "scalar" && node.start >= bare.length) {
      bare += text.slice(bare.length, node.start) + text.slice(node.start, node.end).replace(/[^\n]/g, "x");
    } else if (node.kind === "list") {
      for (const item of node.items) visit(item, node.flow ? parent : addSlot(item, node, parent));
    } else if (node.kind === "map") {
      for (const { key, value } of node.entries) {
        const slot = node.flow ? parent : addSlot(key, node, parent);
        visit(key, slot);
        visit(value, slot);
      }
    }
  };
  visit(root);
  return { slots, bare: bare + text.slice(bare.length) };
}

/** Gives each comment of a YAML text to the key or list item that go-yaml attaches it to. */
export function attachComments(text: string, root: YamlNode): Map<YamlNode, Comments> {
  const attached = new Map<YamlNode, Comments>();
  const of = ({ node }: Slot): Comments =>
    attached.get(node) ?? attached.set(node, { head: [], line: "", foot: [] }).get(node)!;
  const { slots, bare } = survey(text, root);
  let next = 0;
  // Either a run of whole comment lines, or a comment at the end of a line.
  for (const match of bare.matchAll(/^ *#[^\n]*(?:\n *#[^\n]*)*|(?<=\S[ \t]+)(#[^\n]*)/gm)) {
    while (next < slots.length && slots[next].node.start < match.index) next++;
    let previous = slots[next - 1];
    if (match[1]) {
      if (previous) of(previous).line = ` ${match[1]}`;
      continue;
    }
    const lines = match[0].split("\n").map((line) => line.trimStart());
    const blankAbove = /\n *\n$/.test(bare.slice(Math.max(0, match.index - 80), match.index));
    const blankBelow = /^\n *\n/.test(bare.substr(match.index + match[0].length, 80));
    if (next < slots.length && !blankBelow) of(slots[next]).head.push(...lines);
    else if (previous && !blankAbove) {
      while (previous.parent && previous.column > match[0].indexOf("#")) previous = previous.parent;
      of(previous).foot.push(...lines);
    } else if (previous && next < slots.length) of(slots[next]).head.push(...lines, "");
  }
  return attached;
}
