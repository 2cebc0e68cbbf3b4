import { resolve } from "node:path";
import type { Finding } from "../base/findings.ts";
import { unknownName } from "../base/suggest.ts";
import { compareText } from "../base/text.ts";
import type { Document } from "../documents/document.ts";
import { loadDocuments, type Loaded, type Visitor } from "../documents/load.ts";
import { hasContent } from "../principles/resolve.ts";
import { projectPaths } from "../project/naming.ts";
import type { Workspace } from "../project/project.ts";

/** A dependency. `via` is the strongest way in which the document states it. */
export interface Edge {
  id: string;
  line: number;
  via: "depends_on" | "body" | "links";
}

/** A document with an id. */
export interface GraphNode extends Document {
  id: string;
  /** Sorted by id. An edge's target may be missing from the graph. */
  edges: Edge[];
  dependents: GraphNode[];
}

export interface Graph {
  /** Every document that was read and is not ignored, with or without an id. */
  documents: Document[];
  /** By id, in order of path. Of two documents with one id, the first is here. */
  nodes: Map<string, GraphNode>;
  /** The project's own principles, if it has any. */
  principles?: Document;
  /** What was wrong with the files as they were read. */
  findings: Finding[];
}

/** DDx's slug of a `[[link]]`, which reaches lower-case ids only. */
function linkSlug(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{Nd}.\s_-]/gu, "").replace(/[\s_-]+/g, "-").replace(/^-|-$/g, "");
}

function edgesOf(node: GraphNode, nodes: Map<string, GraphNode>): Edge[] {
  const edges = new Map<string, Edge>();
  for (const edge of node.declared) {
    if (!edges.has(edge.id) && (!edge.planned || nodes.has(edge.id))) edges.set(edge.id, edge);
  }
  for (const mention of node.mentions) {
    const id = (nodes.get(mention) ?? nodes.get(linkSlug(mention)))?.id;
    if (id === undefined || id === node.id || edges.get(id)?.via === "depends_on") continue;
    edges.set(id, { id, line: edges.get(id)?.line ?? node.line, via: "body" });
  }
  return [...edges.values()].sort((a, b) => compareText(a.id, b.id));
}

/** Joins documents by their edges. An ignored document is in the graph only as the target of another's edge. */
function buildGraph(loaded: Loaded, principles?: Document): Graph {
  const documents = loaded.documents.filter(({ ignored }) => !ignored);
  const nodes = new Map<string, GraphNode>();
  for (const document of [...documents, ...loaded.documents.filter(({ ignored }) => ignored)]) {
    const { id } = document;
    if (id !== undefined && !nodes.has(id)) nodes.set(id, Object.assign(document, { id, edges: [], dependents: [] }));
  }
  for (const node of nodes.values()) {
    if (!node.ignored) node.edges = edgesOf(node, nodes);
    else if (!node.dependents.length) nodes.delete(node.id);
    for (const { id } of node.edges) nodes.get(id)?.dependents.push(node);
  }
  return { documents, nodes, principles, findings: loaded.findings };
}

/** Reads a flow's documents and joins them. */
export function loadGraph(workspace: Workspace, visit?: Visitor): Graph {
  let principles: Document | undefined;
  const loaded = loadDocuments(workspace, (batch) => {
    const own = batch.find(({ document }) => document.path === workspace.flow.principles);
    if (own && hasContent({ parts: own.source })) principles = own.document;
    visit?.(batch);
  });
  return buildGraph(loaded, principles);
}

/** Whether a document depends on the project's principles without declaring it. */
export function followsPrinciples({ principles }: Graph, node: GraphNode): boolean {
  return principles !== undefined && node.type?.follows_principles === true && !node.ignored &&
    !node.edges.some(({ id }) => id === principles.id);
}

/** What to call a document: its id, or its path when it has none. */
export function nameOf({ id, path }: Document): string {
  return id ?? path;
}

/** The documents that a user means by an id, a path, or a type with one document. Throws with the nearest id. */
export function findDocuments(workspace: Workspace, graph: Graph, name: string): Document[] {
  const node = graph.nodes.get(name);
  if (node) return [node];
  for (const path of [workspace.cwd, workspace.dir].flatMap((from) => projectPaths(workspace, resolve(from, name)))) {
    const found = graph.documents.filter((document) => !path || `${document.path}/`.startsWith(`${path}/`));
    if (found.length) return found;
  }
  const ofType = graph.documents.filter(({ type }) => type?.id === name || type?.recognise.names.includes(name));
  if (name === "principles" && graph.principles) return [graph.principles];
  if (ofType.length === 1) return ofType;
  throw unknownName("document", name, [...graph.nodes.keys()]);
}
