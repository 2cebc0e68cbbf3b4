import { shellWord } from "../../base/launcher.ts";
import { compareText } from "../../base/text.ts";
import { explainChanges, type UpstreamChange } from "../../graph/changes.ts";
import type { Graph } from "../../graph/graph.ts";
import { isActionable, type Stale } from "../../graph/stale.ts";
import type { Workspace } from "../../project/project.ts";
import type { Cause } from "./shape.ts";

const MOST_DIFF_LINES = 200;
const LONGEST_DIFF_LINE = 2000;
const KINDS: Cause["kind"][] = ["changed", "missing", "unreviewed"];

function describeChange({ upstream, since, cosmetic = false, diff = [] }: UpstreamChange): Cause["change"] {
  const clip = (line: string): string =>
    line.length > LONGEST_DIFF_LINE ? `${line.slice(0, LONGEST_DIFF_LINE)}…` : line;
  return since && {
    ...since,
    cosmetic,
    added: diff.filter((line) => line[0] === "+").length,
    removed: diff.filter((line) => line[0] === "-").length,
    diff: diff.slice(0, MOST_DIFF_LINES).map(clip),
    omitted: Math.max(0, diff.length - MOST_DIFF_LINES),
    command: `git diff ${since.commit} -- ${shellWord(upstream.path)}`,
  };
}

/** What made these documents stale: changes first, and of those the one that calls for the most reviews. */
export async function findCauses(workspace: Workspace, graph: Graph, stale: Stale[]): Promise<Cause[]> {
  const changes = await explainChanges(workspace, graph, stale);
  const groups = new Map<UpstreamChange | string, { cause: Omit<Cause, "documents">; affected: Set<Stale> }>();
  for (const entry of stale) {
    for (const reason of entry.reasons) {
      if (reason.kind === "upstream") continue;
      const kind = reason.kind === "principles" ? "changed" : reason.kind;
      const source = kind === "unreviewed" ? undefined : reason.id;
      const change = changes.get(reason);
      const key = change ?? `${kind} ${source}`;
      if (!groups.has(key)) {
        groups.set(key, { cause: { kind, source, change: change && describeChange(change) }, affected: new Set() });
      }
      groups.get(key)!.affected.add(entry);
    }
  }
  return [...groups.values()]
    .map(({ cause, affected }) => ({
      cause: { ...cause, documents: [...affected].map(({ node }) => node.id) },
      work: [...affected].filter(isActionable).length,
    }))
    .sort((a, b) =>
      Number(!a.work) - Number(!b.work) || KINDS.indexOf(a.cause.kind) - KINDS.indexOf(b.cause.kind) ||
      Number(a.cause.change?.cosmetic ?? 0) - Number(b.cause.change?.cosmetic ?? 0) || b.work - a.work ||
      compareText(a.cause.source ?? "", b.cause.source ?? "")
    )
    .map(({ cause }) => cause);
}
