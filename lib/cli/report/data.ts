import { basename } from "node:path";
import { HelixError } from "../../base/errors.ts";
import { detach } from "../../base/text.ts";
import { verifyProject } from "../../checks/verify.ts";
import type { Document } from "../../documents/document.ts";
import { followsPrinciples, type Graph } from "../../graph/graph.ts";
import { nodeOf } from "../../graph/impact.ts";
import { describeReasons, findStale, isActionable, type Stale, stampCommand } from "../../graph/stale.ts";
import { assessPrinciples } from "../../principles/assess.ts";
import { resolvePrinciples } from "../../principles/resolve.ts";
import type { Workspace } from "../../project/project.ts";
import { tensionJson } from "../principles/show.ts";
import { findCauses } from "./causes.ts";
import type { ScenarioResult } from "./scenarios.ts";
import type { Report, ReportDocument, ReportPrinciples } from "./shape.ts";

const LONGEST_TITLE = 200;

function nameIn(graph: Graph, document: Document): string {
  return nodeOf(graph, document)?.id ?? document.path;
}

function describeStale(entry: Stale): ReportDocument["stale"] {
  const { node: { id }, reasons } = entry;
  return { reasons, why: describeReasons(reasons), actionable: isActionable(entry), stamp: stampCommand(id) };
}

/** `titles` has each document's first heading, by path. */
function describeDocuments(graph: Graph, stale: Stale[], titles: Map<string, string>): ReportDocument[] {
  const staleness = new Map<Document, Stale>(stale.map((entry) => [entry.node, entry]));
  // An ignored document is a node when another depends on it.
  return [...new Set([...graph.documents, ...graph.nodes.values()])].map((document) => {
    const [node, entry] = [nodeOf(graph, document), staleness.get(document)];
    return {
      name: nameIn(graph, document),
      path: document.path,
      title: titles.get(document.path) ?? "",
      type: document.type?.name ?? null,
      status: document.status,
      parked: document.parked,
      dependsOn: node?.edges.map(({ id }) => id) ?? [],
      followsPrinciples: node !== undefined && followsPrinciples(graph, node),
      stale: entry && describeStale(entry),
    };
  });
}

function describePrinciples(workspace: Workspace, graph: Graph): ReportPrinciples | null {
  try {
    const active = resolvePrinciples(workspace);
    const { principles, tensions } = assessPrinciples(workspace, active);
    return {
      source: active.source,
      path: active.path,
      document: graph.principles && nameIn(graph, graph.principles),
      principles: principles.map(({ title, text, line }) => ({ title, text, line })),
      tensions: tensions.map(tensionJson),
    };
  } catch (error) {
    // The findings say why.
    if (error instanceof HelixError) return null;
    throw error;
  }
}

/** Gathers the report of one flow. Writes nothing. */
export async function gatherReport(workspace: Workspace, scenarios: ScenarioResult[] | null): Promise<Report> {
  const titles = new Map<string, string>();
  const { graphs: [graph], all, findings } = verifyProject(workspace, [workspace.flow], ({ path }, { headings }) => {
    titles.set(path, detach(headings[0]?.text.slice(0, LONGEST_TITLE) ?? ""));
  });
  const stale = findStale(graph);
  return {
    version: 1,
    project: basename(workspace.dir),
    root: workspace.flow.root,
    date: new Date().toISOString().slice(0, 10),
    causes: await findCauses(workspace, graph, stale),
    documents: describeDocuments(graph, stale, titles),
    findings,
    baselined: all.length - findings.length,
    principles: describePrinciples(workspace, graph),
    scenarios,
  };
}
