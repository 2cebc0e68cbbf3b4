import type { Document } from "../documents/document.ts";
import { followsPrinciples, type Graph, type GraphNode } from "./graph.ts";

/** A document that a walk reached, and in how many steps. */
export interface Reached {
  node: GraphNode;
  distance: number;
}

function reach(starts: Document[], neighbours: (document: Document) => GraphNode[]): Reached[] {
  const distances = new Map<Document, number>(starts.map((start) => [start, 0]));
  const reached: Reached[] = [];
  for (const [document, distance] of distances) {
    for (const node of neighbours(document)) {
      if (distances.has(node)) continue;
      distances.set(node, distance + 1);
      reached.push({ node, distance: distance + 1 });
    }
  }
  return reached;
}

/** The document as a node; undefined when it has no id or lost it to another. */
export function nodeOf(graph: Graph, document: Document): GraphNode | undefined {
  const node = graph.nodes.get(document.id ?? "");
  return node === document ? node : undefined;
}

/** Everything that depends on these documents, nearest first. */
export function downstream(graph: Graph, starts: Document[]): Reached[] {
  return reach(starts, (document) => {
    const declared = nodeOf(graph, document)?.dependents ?? [];
    if (document !== graph.principles) return declared;
    return declared.concat([...graph.nodes.values()].filter((node) => followsPrinciples(graph, node)));
  });
}

/** Everything that these documents depend on, nearest first. */
export function upstream(graph: Graph, starts: Document[]): Reached[] {
  return reach(
    starts,
    (document) => nodeOf(graph, document)?.edges.flatMap(({ id }) => graph.nodes.get(id) ?? []) ?? [],
  );
}
