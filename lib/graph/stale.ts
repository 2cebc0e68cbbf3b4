import { shellWord } from "../base/launcher.ts";
import { abridge, compareText } from "../base/text.ts";
import type { Workspace } from "../project/project.ts";
import { type Edge, followsPrinciples, type Graph, type GraphNode, loadGraph, nameOf } from "./graph.ts";

/** Why a document is stale. `id` names the dependency; for principles without an id it is their path. */
export interface Reason {
  kind: "changed" | "unreviewed" | "missing" | "upstream" | "principles";
  id: string;
}

export interface Stale {
  node: GraphNode;
  reasons: Reason[];
}

/** The hash that a dependency had at the document's last review. */
export function reviewedHash({ review }: GraphNode, { id, via }: Edge): string | undefined {
  return (via === "links" ? review.links.get(id) : undefined) ?? review.deps.get(id);
}

function ownReasons(graph: Graph, node: GraphNode): Reason[] {
  const reasons: Reason[] = [];
  for (const edge of node.edges) {
    const [target, reviewed] = [graph.nodes.get(edge.id), reviewedHash(node, edge)];
    if (!target) reasons.push({ kind: "missing", id: edge.id });
    else if (!reviewed) reasons.push({ kind: "unreviewed", id: edge.id });
    else if (reviewed !== target.hash) reasons.push({ kind: "changed", id: edge.id });
  }
  const reviewed = node.review.principles;
  if (reviewed && followsPrinciples(graph, node) && reviewed !== graph.principles!.hash) {
    reasons.push({ kind: "principles", id: nameOf(graph.principles!) });
  }
  return reasons;
}

/** The documents that need another review, by id. Staleness spreads to dependents and stops at a parked document. */
export function findStale(graph: Graph): Stale[] {
  const stale = new Map<GraphNode, Reason[]>();
  for (const node of graph.nodes.values()) {
    const reasons = node.parked ? [] : ownReasons(graph, node);
    if (reasons.length) stale.set(node, reasons);
  }
  // A map's iterator also visits what is added on the way, which makes this a breadth-first search.
  for (const { id, dependents } of stale.keys()) {
    for (const dependent of dependents) {
      if (!dependent.parked && !stale.has(dependent)) stale.set(dependent, [{ kind: "upstream", id }]);
    }
  }
  return [...stale].map(([node, reasons]) => ({ node, reasons })).sort((a, b) => compareText(a.node.id, b.node.id));
}

/** Whether staleness calls for work: the document is neither superseded nor finished. */
export function isActionable({ node }: Stale): boolean {
  return node.bucket === "active_actionable";
}

/** The documents that follow the principles but have no record yet of which version they were reviewed against. */
export function findUnadopted(graph: Graph): GraphNode[] {
  return [...graph.nodes.values()].filter((node) =>
    !node.parked && !node.review.principles && followsPrinciples(graph, node)
  );
}

/** The ids that are stale now, for comparing before and after a change. */
export function staleIds(workspace: Workspace): Set<string> {
  return new Set(findStale(loadGraph(workspace)).map(({ node }) => node.id));
}

/** A document's reasons in few words, with those of one kind together. */
export function describeReasons(reasons: Reason[]): string {
  if (reasons.length === 1) return describeReason(reasons[0]);
  return [...Map.groupBy(reasons, ({ kind }) => kind)]
    .map(([kind, group]) => describeReason({ kind, id: abridge(group.map(({ id }) => id), 4) })).join("; ");
}

/** A reason in words. */
export function describeReason({ kind, id }: Reason): string {
  return {
    changed: `${id} changed`,
    unreviewed: `never reviewed against ${id}`,
    missing: `missing: ${id}`,
    upstream: `${id} is stale`,
    principles: "the principles changed",
  }[kind];
}

/** The command that records a document's review, safe to paste into a shell whatever its id. */
export function stampCommand(id: string): string {
  return `helix stamp ${id.startsWith("-") ? "-- " : ""}${shellWord(id)}`;
}
