import type { GraphNode } from "../graph/graph.ts";
import { columns, style } from "./output.ts";

/** Draws documents and their edges. Arrows run from a document to what it depends on. */
type Drawing = (nodes: GraphNode[], stale: Set<string>) => string;

/** The documents' ids, and those that they depend on. */
function idsIn(nodes: GraphNode[]): Set<string> {
  return new Set(nodes.flatMap(({ id, edges }) => [id, ...edges.map(({ id }) => id)]));
}

const text: Drawing = (nodes, stale) =>
  columns(nodes.map(({ id, type, edges }) => [
    id,
    style.dim(type?.id ?? ""),
    stale.has(id) ? style.yellow("stale") : "",
    edges.length ? `-> ${edges.map(({ id }) => id).join(", ")}` : "",
  ])) || "No document has an id yet.";

/**
 * Ids are users' text, so nodes get names of helix's own and labels keep only characters that mean nothing.
 * A space is not one: Mermaid reads "direction TB" as a command even between quotes.
 */
const mermaid: Drawing = (nodes, stale) => {
  const names = new Map([...idsIn(nodes)].map((id, index) => [id, `n${index}`]));
  const label = (id: string): string => id.replace(/[^\p{L}\p{N}.-]/gu, (character) => `#${character.codePointAt(0)};`);
  return [
    "flowchart BT",
    ...[...names].map(([id, name]) => `  ${name}["${label(id)}"]${stale.has(id) ? ":::stale" : ""}`),
    ...nodes.flatMap(({ id, edges }) => edges.map((edge) => `  ${names.get(id)} --> ${names.get(edge.id)}`)),
    "  classDef stale stroke:#b45309,stroke-width:3px",
  ].join("\n");
};

const dot: Drawing = (nodes, stale) => {
  const quote = (id: string): string =>
    `"${id.replace(/["\\]/g, "\\$&").replaceAll("&", "&amp;").replaceAll("\n", "\\n")}"`;
  // Graphviz keeps names that start with % for itself, and shows a number in their place.
  const reserved = [...idsIn(nodes)].filter((id) => id.startsWith("%"));
  return [
    "digraph helix {",
    "  rankdir=BT;",
    "  node [shape=box];",
    ...nodes.map(({ id }) => `  ${quote(id)}${stale.has(id) ? ' [color="#b45309", penwidth=3]' : ""};`),
    ...reserved.map((id) => `  ${quote(id)} [label=${quote(id)}];`),
    ...nodes.flatMap(({ id, edges }) => edges.map((edge) => `  ${quote(id)} -> ${quote(edge.id)};`)),
    "}",
  ].join("\n");
};

/** The ways to draw the graph, by the name that `--format` takes. */
export const DRAWINGS = { text, mermaid, dot } as const;
