import { structuredPatch } from "diff";
import { readText } from "../base/files.ts";
import { canonicalYaml } from "../documents/canonical/emit.ts";
import type { Document } from "../documents/document.ts";
import { parseSource } from "../documents/source.ts";
import type { Workspace } from "../project/project.ts";
import type { Graph } from "./graph.ts";
import { findRevisions, type Revision } from "./history.ts";
import { type Reason, reviewedHash, type Stale } from "./stale.ts";
import { substance } from "./substance.ts";

/** What happened to a document since the version that a dependent was reviewed against. */
export interface UpstreamChange {
  upstream: Document;
  /** The reviewed version; undefined, like the rest, when git does not have it. */
  since?: Omit<Revision, "text">;
  /** Whether only checkboxes and white space differ. */
  cosmetic?: boolean;
  /** Unified diff lines. */
  diff?: string[];
}

/** Beyond this many changed lines a diff takes long and tells nothing. */
const MOST_EDITS = 2000;

/** What a reader compares: the frontmatter as it is hashed, which leaves out stamps, and the body. */
function readable(text: string): { frontmatter: string; body: string } {
  try {
    const { yaml, root, body } = parseSource(text, "");
    return { frontmatter: root ? `${canonicalYaml(yaml, root)}\n` : "", body };
  } catch {
    return { frontmatter: "", body: text };
  }
}

function compare(reviewedText: string, currentText: string): Pick<UpstreamChange, "cosmetic" | "diff"> {
  const [before, after] = [readable(reviewedText), readable(currentText)];
  const patch = structuredPatch("", "", before.frontmatter + before.body, after.frontmatter + after.body, "", "", {
    context: 1,
    maxEditLength: MOST_EDITS,
  });
  return {
    cosmetic: before.frontmatter === after.frontmatter && substance(before.body) === substance(after.body),
    diff: patch?.hunks.flatMap(({ lines }) => ["@@", ...lines.filter((line) => !line.startsWith("\\"))]).slice(1) ??
      [`@@ rewritten: more than ${MOST_EDITS} lines differ`],
  };
}

/** Finds the change behind each "changed" and "principles" reason. Reasons with one cause share one object. */
export async function explainChanges(
  { dir }: Workspace,
  graph: Graph,
  stale: Stale[],
): Promise<Map<Reason, UpstreamChange>> {
  const causes = stale.flatMap(({ node, reasons }) =>
    reasons.flatMap((reason) => {
      if (reason.kind === "principles") return [{ reason, upstream: graph.principles!, hash: node.review.principles! }];
      if (reason.kind !== "changed") return [];
      const hash = reviewedHash(node, node.edges.find(({ id }) => id === reason.id)!)!;
      return [{ reason, upstream: graph.nodes.get(reason.id)! as Document, hash }];
    })
  );
  const wanted = new Map<string, Set<string>>();
  for (const { upstream: { path }, hash } of causes) {
    wanted.set(path, (wanted.get(path) ?? new Set<string>()).add(hash));
  }
  const revisions = await findRevisions(dir, wanted);
  const changes = new Map<string, UpstreamChange>();
  return new Map(causes.map(({ reason, upstream, hash }) => {
    const revision = revisions.get(hash);
    const key = `${upstream.path} ${revision ? hash : ""}`;
    if (!changes.has(key)) {
      const known = revision && {
        since: { commit: revision.commit, date: revision.date },
        ...compare(revision.text, readText(`${dir}/${upstream.path}`, upstream.path) ?? ""),
      };
      changes.set(key, { upstream, ...known });
    }
    return [reason, changes.get(key)!];
  }));
}
