import { type Finding, finding } from "../base/findings.ts";
import { count } from "../base/text.ts";
import type { Graph } from "../graph/graph.ts";
import { describeReason, findStale, findUnadopted, isActionable, stampCommand } from "../graph/stale.ts";

/** Flags each reason why a current document needs another review. A missing dependency is another rule's. */
export function staleDocuments(graph: Graph): Finding[] {
  return findStale(graph).filter(isActionable).flatMap(({ node, reasons }) =>
    reasons.filter(({ kind }) => kind !== "missing").map((reason) => {
      const line = node.edges.find(({ id }) => id === reason.id)?.line ?? node.line;
      const help = reason.kind === "upstream"
        ? `Review and stamp ${reason.id} first; "helix stale" shows where to start`
        : `Check it against ${reason.id}, then run "${stampCommand(node.id)}"`;
      return finding("stale", node.path, line, `${node.id} is stale: ${describeReason(reason)}`, help);
    })
  );
}

/** One note for all the designs and plans that a change to the principles could not yet make stale. */
export function unadoptedPrinciples(graph: Graph): Finding[] {
  const { length } = findUnadopted(graph);
  if (!length) return [];
  const message = `A change to the principles would go unnoticed in ${
    count(length, "design or plan", "designs and plans")
  }`;
  const help = 'Run "helix stamp --adopt-principles" once to record the present version in them';
  return [finding("principles-unadopted", graph.principles!.path, 1, message, help)];
}
