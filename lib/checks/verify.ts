import { join } from "node:path";
import { stat } from "../base/files.ts";
import { compareFindings, type Finding, findingFromError } from "../base/findings.ts";
import { type Document, isCurrent } from "../documents/document.ts";
import { ignoreMatcher, requireRoot } from "../documents/load.ts";
import { type Markdown, readMarkdown } from "../documents/markdown.ts";
import { type Graph, loadGraph } from "../graph/graph.ts";
import { assessPrinciples } from "../principles/assess.ts";
import { resolvePrinciples } from "../principles/resolve.ts";
import type { Flow, Project, Workspace } from "../project/project.ts";
import { type Anchors, readAnchors } from "./anchors.ts";
import { accept, newFindings, readBaseline } from "./baseline.ts";
import { checkClaims } from "./claims/check.ts";
import { type Claim, readClaims } from "./claims/read.ts";
import { readSourceTree } from "./claims/source_tree.ts";
import { authorityOrder, dependencyCycles, duplicateIds, unknownDependencies } from "./edges.ts";
import { brokenLinks, type Link, readLinks } from "./links.ts";
import { checkMetricFiles } from "./metric_files.ts";
import { unfilledPlaceholders } from "./placeholders.ts";
import { missingSections } from "./sections.ts";
import { staleDocuments, unadoptedPrinciples } from "./staleness.ts";
import { templateDrift } from "./template_drift.ts";
import { traceability } from "./traceability.ts";

export interface Verification {
  /** One for each flow that was checked. */
  graphs: Graph[];
  /** Sorted, with the marker's severities and ignores applied. */
  all: Finding[];
  /** Those of them that the baseline does not accept. */
  findings: Finding[];
}

/** Sees each document that is not ignored, as it is read for checking. */
type Reader = (document: Document, markdown: Markdown) => void;

function principlesFindings(workspace: Workspace, graph: Graph): Finding[] {
  const { path } = graph.principles ?? { path: workspace.flow.principles };
  try {
    const active = resolvePrinciples(workspace);
    return active.source === "project" ? assessPrinciples(workspace, active).findings : active.findings;
  } catch (error) {
    const reported = graph.findings.some((found) => found.path === path && found.rule === "unreadable-file");
    return reported ? [] : [findingFromError("unreadable-file", path, error)];
  }
}

/** Runs the rules that need one flow only, and gathers what it claims. */
function verifyFlow(workspace: Workspace, onRead?: Reader) {
  requireRoot(workspace);
  const found: Finding[][] = [];
  const links: Link[][] = [];
  const claims: Claim[][] = [];
  const anchors: Anchors[][] = [];
  const sectionsMissingIn = missingSections();
  const graph = loadGraph(workspace, (batch) => {
    const read = batch.map(({ document, source }) => ({
      document,
      markdown: readMarkdown(source.body, source.bodyLine),
    }));
    for (const { document, markdown } of read) onRead?.(document, markdown);
    anchors.push(read.flatMap(({ document, markdown }) => readAnchors(document, markdown) ?? []));
    const current = read.filter(({ document }) => isCurrent(document));
    links.push(current.flatMap(({ document, markdown }) => readLinks(document.path, markdown)));
    claims.push(current.flatMap(({ document, markdown }) => readClaims(document, markdown)));
    // The principles have rules of their own, and may take any shape.
    const templated = current.filter(({ document }) => document.path !== workspace.flow.principles);
    found.push(
      templated.flatMap(({ document, markdown }) => sectionsMissingIn(document, markdown)),
      templated.flatMap(({ document, markdown }) => unfilledPlaceholders(document.path, markdown)),
    );
  });
  const metrics = checkMetricFiles(workspace);
  for (const rule of [duplicateIds, unknownDependencies, dependencyCycles, authorityOrder, staleDocuments]) {
    found.push(rule(graph));
  }
  found.push(
    graph.findings,
    metrics.findings,
    unadoptedPrinciples(graph),
    principlesFindings(workspace, graph),
    brokenLinks(graph, links.flat(), (path) => stat(join(workspace.dir, path), { follow: false }) !== undefined),
    traceability(graph, anchors.flat().filter(({ document }) => isCurrent(document))),
  );
  return { graph, findings: found.flat(), claims: claims.flat(), anchors: anchors.flat(), metrics: [...metrics.names] };
}

/** Applies the marker's `ignore` and `rules`. */
export function configure(project: Project, findings: Finding[]): Finding[] {
  const isIgnored = ignoreMatcher(project);
  return findings.flatMap((found) => {
    const severity = project.marker.rules[found.rule] ?? found.severity;
    if (severity === "off" || isIgnored(found.path)) return [];
    return severity === found.severity ? found : { ...found, severity };
  });
}

/** Every offline check, on the given flows or all of them. Writes nothing and runs nothing. */
export function verifyProject(project: Project, flows: Flow[] = project.flows, onRead?: Reader): Verification {
  const results = flows.map((flow) => verifyFlow({ ...project, flow }, onRead));
  const claimed = {
    claims: results.flatMap(({ claims }) => claims),
    anchors: results.flatMap(({ anchors }) => anchors),
    metrics: new Set(results.flatMap(({ metrics }) => metrics)),
    everyStory: flows.length === project.flows.length,
  };
  // Flows can share files, such as their principles, and a finding there is reported once.
  const found = results.map(({ findings }) => findings).reduce((all, more) =>
    all.concat(newFindings(more, accept(all)))
  );
  const all = configure(project, [
    ...found,
    ...checkClaims(claimed, () => readSourceTree(project)),
    // The bundled content is held to this rule by its tests.
    ...project.content.folder ? templateDrift(project.content) : [],
  ]).sort(compareFindings);
  return { graphs: results.map(({ graph }) => graph), all, findings: newFindings(all, readBaseline(project.dir)) };
}

/** Whether a finding fails the run: an error does, and with `strict` so does a warning. */
export function fails({ severity }: Finding, strict = false): boolean {
  return severity === "error" || (strict && severity === "warning");
}
