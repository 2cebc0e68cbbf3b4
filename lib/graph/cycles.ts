import type { Graph, GraphNode } from "./graph.ts";

/** Every node, each after all that it depends on except within a cycle. Iterative, so depth costs no stack. */
function finishingOrder({ nodes }: Graph): GraphNode[] {
  const order: GraphNode[] = [];
  const seen = new Set<GraphNode>();
  for (const start of nodes.values()) {
    const stack = seen.has(start) ? [] : [{ node: start, next: 0 }];
    seen.add(start);
    for (let top = stack.at(-1); top; top = stack.at(-1)) {
      if (top.next === top.node.edges.length) {
        order.push(stack.pop()!.node);
        continue;
      }
      const node = nodes.get(top.node.edges[top.next++].id);
      if (!node || seen.has(node)) continue;
      seen.add(node);
      stack.push({ node, next: 0 });
    }
  }
  return order;
}

/** The groups of documents that depend on each other, by Kosaraju's algorithm, in linear time. */
export function findCycles(graph: Graph): GraphNode[][] {
  const cycles: GraphNode[][] = [];
  const grouped = new Set<GraphNode>();
  for (const start of finishingOrder(graph).reverse()) {
    if (grouped.has(start)) continue;
    grouped.add(start);
    const group = [start];
    for (const { dependents } of group) {
      for (const node of dependents) {
        if (!grouped.has(node)) group.push(node);
        grouped.add(node);
      }
    }
    if (group.length > 1 || start.edges.some(({ id }) => id === start.id)) cycles.push(group);
  }
  return cycles;
}
