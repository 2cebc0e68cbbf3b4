import { type Finding, finding } from "../base/findings.ts";
import { lineFinder } from "../base/text.ts";
import { dealias, entryOf, isNull, textOf, valueOf, type YamlNode } from "../base/yaml_tree.ts";
import type { Source } from "./source.ts";

/** An edge that frontmatter declares. A `planned` link may name a document that does not exist yet. */
export interface DeclaredEdge {
  id: string;
  line: number;
  via: "depends_on" | "links";
  planned?: boolean;
}

/** The hashes recorded at a document's last review. */
export interface Review {
  self_hash?: string;
  deps: ReadonlyMap<string, string>;
  links: ReadonlyMap<string, string>;
  principles?: string;
}

/** What the `ddx` block, or the older `dun` block, says about a document. */
export interface Identity {
  id?: string;
  /** The line of the id, or 1. */
  line: number;
  declaredType?: string;
  /** Trimmed and in lower case; "superseded" when the document names its successor. */
  status: string;
  parked: boolean;
  declared: DeclaredEdge[];
  review: Review;
}

type Link = { target?: YamlNode; planned?: boolean };

const UPSTREAM_KINDS = new Set(["depends_on", "requires", "informed_by", "references"]);

const isUpstream = (kind = "depends_on"): boolean => UPSTREAM_KINDS.has(kind.toLowerCase().replaceAll("-", "_"));

/** The key of the block that identifies the document: `dun` only when `ddx` has no id. */
export function namespaceOf(root: YamlNode | undefined): "ddx" | "dun" {
  return !textOf(valueOf(valueOf(root, "ddx"), "id")) && entryOf(root, "dun") ? "dun" : "ddx";
}

/** A list's items. A lone value counts as a list of one. */
function itemsOf(node: YamlNode | undefined): YamlNode[] {
  return node?.kind === "list" ? node.items : isNull(node) ? [] : [node!];
}

const NO_HASHES: ReadonlyMap<string, string> = new Map();

function hashesOf(node: YamlNode | undefined): ReadonlyMap<string, string> {
  if (node?.kind !== "map") return NO_HASHES;
  const hashes = new Map<string, string>();
  for (const { key, value } of node.entries) {
    const id = textOf(key);
    const hash = textOf(dealias(value));
    if (id && hash) hashes.set(id, hash);
  }
  return hashes;
}

function readReview(node: YamlNode | undefined): Review {
  return {
    self_hash: textOf(valueOf(node, "self_hash")),
    deps: hashesOf(valueOf(node, "deps")),
    links: hashesOf(valueOf(node, "links")),
    principles: textOf(valueOf(node, "principles")),
  };
}

/** The links that point upstream, in any of their spellings: ids, `{kind, to}` maps, or a map of kinds to ids. */
function upstreamLinks(links: YamlNode): Link[] {
  return itemsOf(links).flatMap((item): Link[] => {
    const link = dealias(item);
    if (link?.kind !== "map") return [{ target: link }];
    const target = valueOf(link, "to") ?? valueOf(link, "target") ?? valueOf(link, "id");
    if (!target) {
      const lists = link.entries.filter(({ key }) => isUpstream(textOf(key) ?? "")).map(({ value }) => dealias(value));
      return lists.flatMap(itemsOf).map((target) => ({ target }));
    }
    const planned = textOf(valueOf(link, "status")) === "planned";
    const kind = textOf(valueOf(link, "kind") ?? valueOf(link, "rel"));
    return isUpstream(kind) ? itemsOf(target).map((target) => ({ target, planned })) : [];
  });
}

/** The key of a map that is meant as `depends_on`, in any spelling. */
function edgesKeyOf(node: YamlNode | undefined): YamlNode | undefined {
  const keys = node?.kind === "map" ? node.entries.map(({ key }) => key) : [];
  return keys.find((key) => /^depends?[-_ ]?on$/i.test(textOf(key) ?? ""));
}

/** Reads a document's identity, adding to `findings` whatever is wrong with it. */
export function readIdentity({ root, yaml, yamlLine }: Source, path: string, findings: Finding[]): Identity {
  const lineAt = lineFinder(yaml, yamlLine);
  const namespace = namespaceOf(root);
  const block = valueOf(root, namespace);
  const idNode = valueOf(block, "id");
  const id = textOf(idNode) || undefined;
  const line = idNode ? lineAt(idNode.start) : 1;
  if (root && root.kind !== "map" && !isNull(root)) {
    const help = 'Write it as "key: value" lines, or remove the opening "---"';
    findings.push(finding("invalid-frontmatter", path, yamlLine, "The frontmatter is not a map of keys", help));
  }
  if (block && !id) {
    const message = `The "${namespace}" block has no id, so the document is not in the graph`;
    const help = `Write "${namespace}:" alone on its line, and "id: <id>" indented under it`;
    findings.push(finding("missing-id", path, lineAt(entryOf(root, namespace)!.key.start), message, help));
  }
  const stray = id && !entryOf(block, "depends_on") && (edgesKeyOf(block) ?? edgesKeyOf(root));
  if (stray) {
    const help = `Write "depends_on:" indented under "${namespace}:"`;
    findings.push(finding("unread-edges", path, lineAt(stray.start), `"${textOf(stray)}" is not read here`, help));
  }
  const declared: DeclaredEdge[] = [];
  for (const item of itemsOf(valueOf(block, "depends_on"))) {
    const target = dealias(item)!;
    const id = textOf(target)?.trim();
    if (id) declared.push({ id, line: lineAt(item.start), via: "depends_on" });
    else if (target.kind !== "scalar") {
      const message = `"depends_on" holds a ${target.kind} where an id should be`;
      findings.push(
        finding("invalid-frontmatter", path, lineAt(item.start), message, 'List plain ids, as "- FEAT-001"'),
      );
    }
  }
  const links = valueOf(block, "links");
  for (const { target, planned } of links ? upstreamLinks(links) : []) {
    const id = textOf(target)?.trim();
    if (id) declared.push({ id, line: lineAt(target!.start), via: "links", planned });
  }
  const status = textOf(valueOf(block, "status"))?.trim().toLowerCase() ?? "";
  return {
    id,
    line,
    declaredType: textOf(valueOf(block, "type")),
    status: itemsOf(valueOf(block, "superseded_by")).some(textOf) ? "superseded" : status,
    parked: /^(?:true|yes|on|y)$/i.test(textOf(valueOf(block, "parking_lot")) ?? ""),
    declared,
    review: readReview(valueOf(block, "review")),
  };
}
