import { HelixError } from "../../base/errors.ts";
import type { Finding } from "../../base/findings.ts";
import { globMatcher } from "../../base/glob.ts";
import type { Loaded } from "../../documents/load.ts";
import { expectationLines, type TextFile, unmet } from "./lines.ts";

const EXAMPLE = '"FEAT-* -> helix.prd" to require an edge, or "helix.prd !-> *" to forbid one';

/** Ids are not paths, so `*` also crosses a slash. */
function idMatcher(glob: string): (id: string) => boolean {
  const flatten = (text: string): string => text.replaceAll("/", "\u2215");
  const matches = globMatcher([flatten(glob)]);
  return (id) => id === glob || matches(flatten(id));
}

/**
 * VER-03: each `child -> parent` is met by a declared edge between two documents, and no declared edge meets a
 * `child !-> parent`. A file that cannot be read fails the check, since it could hide a forbidden edge.
 */
export function checkEdges({ documents, findings }: Loaded, expected: TextFile): Finding[] {
  const ids = new Set(documents.map(({ id }) => id));
  const edges = documents.flatMap(({ id, path, declared }) =>
    id === undefined ? [] : declared.map(({ id: parent, line }) => ({ child: id, parent, path, line }))
  );
  const unmetEdges = expectationLines(expected, EXAMPLE).flatMap(({ text, line }) => {
    const [child, arrow, parent, ...rest] = text.replace(/\s#.*/, "").split(/(!?->)/).map((part) => part.trim());
    if (!child || !parent || rest.length) {
      throw new HelixError(`Cannot read "${text}" as an edge`, { path: expected.path, line, help: `Write ${EXAMPLE}` });
    }
    const [isChild, isParent] = [idMatcher(child), idMatcher(parent)];
    const matching = edges.filter((edge) => isChild(edge.child) && isParent(edge.parent));
    if (arrow === "!->") {
      return matching.map(({ child, parent, path, line }) =>
        unmet("edge", path, line, `The edge ${child} -> ${parent} is forbidden`, "Remove the dependency")
      );
    }
    if (matching.some(({ parent }) => ids.has(parent))) return [];
    const help = matching.length ? `Add a document with the id ${matching[0].parent}` : "Add it under depends_on";
    return [unmet("edge", expected.path, line, `There is no edge ${child} -> ${parent}`, help)];
  });
  return [...findings.filter(({ severity }) => severity === "error"), ...unmetEdges];
}
