import { posix } from "node:path";
import { type Finding, finding } from "../base/findings.ts";
import { nearest } from "../base/suggest.ts";
import { abridge, compareText } from "../base/text.ts";
import { isCurrent } from "../documents/document.ts";
import { findCycles } from "../graph/cycles.ts";
import type { Graph } from "../graph/graph.ts";

/** Guessing reads every document's name, so a project with more unknown ids than this gets guesses for the first. */
const MOST_GUESSES = 50;

const UNKNOWN_HELP = "Correct the id, add the document, or remove the edge";

/** Flags each document whose id an earlier one already has, which leaves it out of the graph. */
export function duplicateIds({ documents, nodes }: Graph): Finding[] {
  return documents.flatMap(({ id, path, line }) => {
    const first = nodes.get(id ?? "")?.path ?? path;
    if (first === path) return [];
    return finding(
      "duplicate-id",
      path,
      line,
      `The id "${id}" already belongs to ${first}`,
      "Give one of them a new id",
    );
  });
}

/** Says what an unknown id probably means: a file given by its path, a file that lacks that id, or a typing slip. */
function likelyTarget({ documents, nodes }: Graph, target: string): string {
  const name = target.toLowerCase();
  const isPath = /\/|\.md$/.test(name);
  const stem = isPath ? posix.basename(name, ".md") : name;
  const stems = [stem, stem.slice(stem.lastIndexOf(".") + 1)];
  const file = documents.find(({ path }) => {
    const own = path.slice(path.lastIndexOf("/") + 1, -3).toLowerCase();
    return stems.includes(own) || (/\d$/.test(stem) && own.startsWith(`${stem}-`));
  });
  if (file?.id) {
    return `Did you mean "${file.id}", the id of ${file.path}?${isPath ? " Edges name ids, not paths" : ""}`;
  }
  if (file) return `${file.path} looks like the target, but helix reads no id there. Give it one in its frontmatter`;
  const guess = nearest(target, nodes.keys());
  return guess ? `Did you mean "${guess}" (${nodes.get(guess)!.path})?` : UNKNOWN_HELP;
}

/** Flags edges to absent documents, which hide upstream changes. */
export function unknownDependencies(graph: Graph): Finding[] {
  const guesses = new Map<string, string>();
  return [...graph.nodes.values()].flatMap(({ path, edges }) =>
    edges.filter(({ id }) => !graph.nodes.has(id)).map(({ id, line }) => {
      if (!guesses.has(id) && guesses.size < MOST_GUESSES) guesses.set(id, likelyTarget(graph, id));
      return finding(
        "unknown-dependency",
        path,
        line,
        `No document has the id "${id}"`,
        guesses.get(id) ?? UNKNOWN_HELP,
      );
    })
  );
}

/** Flags each group of documents that depend on each other, once, at its first member. */
export function dependencyCycles(graph: Graph): Finding[] {
  return findCycles(graph).map((group) => {
    const ids = group.map(({ id }) => id).sort(compareText);
    const members = new Set(ids);
    const first = graph.nodes.get(ids[0])!;
    const edge = first.edges.find(({ id }) => members.has(id))!;
    const message = ids.length === 1
      ? `${ids[0]} depends on itself`
      : `These depend on each other: ${abridge(ids, 30)}`;
    const source = edge.via === "body" ? `, which comes from [[${edge.id}]] in the text` : "";
    const help = `Remove the edge that points downstream. One in the loop is ${first.id} -> ${edge.id}${source}`;
    return finding("dependency-cycle", first.path, edge.line, message, help);
  });
}

/** Flags declared edges to a document of lower authority. A `[[link]]` in the text may point anywhere. */
export function authorityOrder({ nodes }: Graph): Finding[] {
  return [...nodes.values()].filter(isCurrent).flatMap(({ id, path, type, edges }) =>
    edges.flatMap((edge) => {
      const target = nodes.get(edge.id)?.type;
      if (edge.via !== "depends_on" || (target?.authority ?? 0) <= (type?.authority ?? Infinity)) return [];
      const message = `${id} (${type!.id}) depends on ${edge.id} (${target!.id}), which has less authority`;
      return finding(
        "authority-order",
        path,
        edge.line,
        message,
        `Remove this edge: ${edge.id} should depend on ${id}`,
      );
    })
  );
}
