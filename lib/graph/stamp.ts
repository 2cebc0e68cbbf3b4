import { readRaw } from "../base/files.ts";
import { confine } from "../base/paths.ts";
import { normalise } from "../base/text.ts";
import { writeAtomic } from "../base/write.ts";
import { readIdentity } from "../documents/identity.ts";
import { parseSource } from "../documents/source.ts";
import type { Workspace } from "../project/project.ts";
import { followsPrinciples, type Graph, type GraphNode } from "./graph.ts";
import { patchReview, type ReviewPatch } from "./review_edit.ts";
import { type Reason, reviewedHash } from "./stale.ts";

/** The current hashes of a document's dependencies, as they are stored: `links` for edges that DDx does not see. */
function currentHashes(graph: Graph, node: GraphNode, isWanted = (_id: string): boolean => true) {
  const hashes = { deps: [] as [string, string][], links: [] as [string, string][] };
  for (const { id, via } of node.edges) {
    const target = graph.nodes.get(id);
    if (target && isWanted(id)) hashes[via === "links" ? "links" : "deps"].push([id, target.hash]);
  }
  return { deps: Object.fromEntries(hashes.deps), links: Object.fromEntries(hashes.links) };
}

/** The record of a review made now; undefined when the document's record already says all of it. */
export function reviewPatch(graph: Graph, node: GraphNode, now: Date): ReviewPatch | undefined {
  const principles = followsPrinciples(graph, node) ? graph.principles!.hash : undefined;
  const fresh = node.review.self_hash === node.hash && (!principles || node.review.principles === principles) &&
    node.edges.every((edge) =>
      !graph.nodes.has(edge.id) || reviewedHash(node, edge) === graph.nodes.get(edge.id)!.hash
    );
  if (fresh) return undefined;
  const { deps, links } = currentHashes(graph, node);
  return {
    self_hash: node.hash,
    deps,
    links: Object.keys(links).length ? links : undefined,
    principles,
    reviewed_at: now.toISOString().replace(/\.\d+/, ""),
  };
}

/** A record that clears these reasons alone, and claims no review of anything else. */
export function clearingPatch(graph: Graph, node: GraphNode, reasons: Reason[]): ReviewPatch {
  const changed = new Set(reasons.filter(({ kind }) => kind === "changed").map(({ id }) => id));
  const current = currentHashes(graph, node, (id) => changed.has(id));
  const patch: ReviewPatch = {};
  for (const key of ["deps", "links"] as const) {
    if (Object.keys(current[key]).length) patch[key] = { ...Object.fromEntries(node.review[key]), ...current[key] };
  }
  if (reasons.some(({ kind }) => kind === "principles")) patch.principles = graph.principles!.hash;
  return patch;
}

/** Writes a patch into a document and its node. The caller holds the project's lock from before it loaded the graph. */
export function writeReview({ dir }: Workspace, node: GraphNode, patch: ReviewPatch): void {
  const { path } = node;
  const file = confine(dir, path);
  const text = patchReview(readRaw(file, path) ?? "", path, patch);
  writeAtomic(file, text, path);
  node.review = readIdentity(parseSource(normalise(text), path), path, []).review;
}
