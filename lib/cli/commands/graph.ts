import { Option } from "commander";
import { compareText, count } from "../../base/text.ts";
import { requireRoot } from "../../documents/load.ts";
import { findDocuments, type Graph, loadGraph, nameOf } from "../../graph/graph.ts";
import { downstream, type Reached, upstream } from "../../graph/impact.ts";
import { findStale } from "../../graph/stale.ts";
import type { Workspace } from "../../project/project.ts";
import type { Context } from "../context.ts";
import { warnOfUnread } from "../findings_text.ts";
import { DRAWINGS } from "../graph_text.ts";
import { columns, print, printJson, style } from "../output.ts";

function openGraph(workspace: Workspace): Graph {
  requireRoot(workspace);
  const graph = loadGraph(workspace);
  warnOfUnread(graph.findings);
  return graph;
}

function showGraph(
  context: Context,
  { format, json }: { format: keyof typeof DRAWINGS | "json"; json?: boolean },
): void {
  const graph = openGraph(context.workspace());
  const nodes = [...graph.nodes.values()].sort((a, b) => compareText(a.id, b.id));
  if (!json && format !== "json") {
    return print(DRAWINGS[format](nodes, new Set(findStale(graph).map(({ node }) => node.id))));
  }
  printJson({
    documents: nodes.map(({ id, path, type, hash, edges }) => (
      { id, path, type: type?.id ?? null, hash, dependsOn: edges.map(({ id }) => id) }
    )),
  });
}

function showImpact(context: Context, name: string, { json }: { json?: boolean }): void {
  const workspace = context.workspace();
  const graph = openGraph(workspace);
  const documents = findDocuments(workspace, graph, name);
  const subject = documents.length === 1 ? nameOf(documents[0]) : name;
  const [below, above] = [downstream(graph, documents), upstream(graph, documents)];
  if (json) {
    const entry = ({ node: { id, path }, distance }: Reached): object => ({ id, path, distance });
    return printJson({ id: subject, downstream: below.map(entry), upstream: above.map(entry) });
  }
  const section = (title: string, reached: Reached[]): string => {
    const rows = reached.map((
      { node, distance },
    ) => [node.id, distance === 1 ? "direct" : `${distance} steps`, style.dim(node.path)]);
    return `${style.bold(`${title} ${count(reached.length, "document")}`)}\n${columns(rows, "  ")}`.trimEnd();
  };
  print(`${section(`A change to ${subject} reaches`, below)}\n\n${section(`${subject} rests on`, above)}`);
}

export function register(context: Context): void {
  context.command("graph", "Show the documents and what each depends on", [
    "helix graph",
    "helix graph --format mermaid",
  ])
    .addOption(
      new Option("--format <format>", "how to print").choices([...Object.keys(DRAWINGS), "json"]).default("text"),
    )
    .option("--json", "print JSON")
    .action((options) => showGraph(context, options));
  context.command("impact <document>", "Show what a change to a document would reach", [
    "helix impact ADR-001",
    "helix impact principles",
  ])
    .option("--json", "print JSON")
    .action((name: string, options) => showImpact(context, name, options));
}
