import { posix } from "node:path";
import { type Finding, finding } from "../base/findings.ts";
import { slugify } from "../base/text.ts";
import type { Document } from "../documents/document.ts";
import { type Graph, nameOf } from "../graph/graph.ts";
import type { Anchor, Anchors } from "./anchors.ts";

const NUMBERED = /\b(?:FEAT|F)-\d+/gi;

/** FR-01 and FR-1 are one requirement. */
const canonical = (id: string): string => id.toUpperCase().replace(/-0+(?=\d)/, "-");

/** The requirements that a list cites, with ranges such as "FR-2 to FR-5" spelled out. */
function citedRequirements(text: string): string[] {
  return [...text.matchAll(/\bFR-(\d+)(?:\s*(?:\.{2,3}|[–-]|to|through)\s*(?:FR-)?(\d{1,4})\b)?/g)].flatMap(
    ([, from, to]) => {
      const length = Math.max(1, Number(to ?? from) - Number(from) + 1);
      return Array.from({ length }, (_, index) => `FR-${Number(from) + index}`);
    },
  );
}

function uncovered(prd: Anchors, anchors: Anchor[], what: string, label: string, isCovered: (text: string) => boolean) {
  const firsts = new Map(anchors.toReversed().map((anchor) => [anchor.text, anchor]));
  return [...firsts.values()].filter(({ text }) => !isCovered(text)).map(({ text, line }) => {
    const help = `Name it after "**Covered PRD ${label}**:" in the feature that delivers it`;
    return finding("uncovered-requirement", prd.document.path, line, `No feature covers ${what} "${text}"`, help);
  });
}

function coverage(prds: Anchors[], features: Anchors[]): Finding[] {
  const defined = new Set(prds.flatMap(({ requirements }) => requirements.map(({ text }) => canonical(text))));
  const cited = features.flatMap(({ document, requirements }) =>
    requirements.flatMap(({ text, line }) => citedRequirements(text).map((id) => ({ id, path: document.path, line })))
  );
  const citedIds = new Set(cited.map(({ id }) => id));
  // Names may hold commas and "and", so the lists are searched for each name rather than split.
  const named = features.flatMap(({ subsystems }) => subsystems.map(({ text }) => `-${slugify(text)}-`)).join(" ");
  const hasAnchors = prds.some(({ subsystems, requirements }) => subsystems.length || requirements.length);
  if (!hasAnchors || (!named && !cited.length)) {
    const help = hasAnchors
      ? 'Give each feature a "**Covered PRD Requirements**:" line'
      : 'Number requirements as "**FR-1**" under "### Subsystem: <name>" headings, and cite them in features';
    return [finding("indeterminate", prds[0].document.path, 1, "Cannot tell whether the features cover the PRD", help)];
  }
  return [
    ...prds.flatMap((prd) => [
      ...uncovered(
        prd,
        prd.subsystems,
        "the subsystem",
        "Subsystem(s)",
        (name) => named.includes(`-${slugify(name.replace(/\s\(.*/, ""))}-`),
      ),
      ...uncovered(prd, prd.requirements, "the requirement", "Requirements", (id) => citedIds.has(canonical(id))),
    ]),
    ...cited.filter(({ id }) => defined.size && !defined.has(id)).map(({ id, path, line }) =>
      finding(
        "unknown-requirement",
        path,
        line,
        `The PRD has no requirement ${id}`,
        "Cite one that it has, or add it there",
      )
    ),
  ];
}

/** The names by which a story may refer to a feature. Its file's number counts, since older features have no id. */
function namesOf({ id, path }: Document): string[] {
  return [id ?? "", ...`${id} ${posix.basename(path)}`.match(NUMBERED) ?? []].filter(Boolean).map(canonical);
}

function stories(graph: Graph, features: Anchors[], stories: Anchors[]): Finding[] {
  const everyFeature = graph.documents.filter(({ type }) => type?.id === "feature-specification");
  const known = new Set(everyFeature.flatMap(namesOf));
  const findings: Finding[] = [];
  const claimed = new Set<string>();
  for (const { document, features: anchors } of stories) {
    for (const { id } of graph.nodes.get(document.id ?? "")?.edges ?? []) claimed.add(canonical(id));
    for (const { text, line } of anchors) {
      for (const word of text.split(/[^\w.-]+/)) claimed.add(canonical(word));
      for (const id of text.match(NUMBERED) ?? []) {
        claimed.add(canonical(id));
        if (known.has(canonical(id))) continue;
        const help = "Name the feature that this story belongs to, or write that feature";
        findings.push(finding("unknown-requirement", document.path, line, `There is no feature ${id}`, help));
      }
    }
  }
  const storyless = features.map(({ document }) => document).filter((feature) =>
    !namesOf(feature).some((name) => claimed.has(name))
  );
  if (features.length && storyless.length === features.length) {
    const message = "Cannot tell which stories belong to which features";
    const help = 'Give each story a "**Feature**: <id>" line, or an edge to its feature';
    return [...findings, finding("indeterminate", stories[0].document.path, 1, message, help)];
  }
  return findings.concat(storyless.map((feature) => {
    const help = `Run: helix new story "<title>" --for ${nameOf(feature)}`;
    return finding("storyless-feature", feature.path, feature.line, `No story belongs to ${nameOf(feature)}`, help);
  }));
}

/** Follows the PRD to features, and features to stories. A level that has not been started yet is not a gap. */
export function traceability(graph: Graph, anchors: Anchors[]): Finding[] {
  const [prds, features, userStories] = ["prd", "feature-specification", "user-stories"]
    .map((type) => anchors.filter(({ document }) => document.type?.id === type));
  return [
    ...prds.length && features.length ? coverage(prds, features) : [],
    ...userStories.length ? stories(graph, features, userStories) : [],
  ];
}
