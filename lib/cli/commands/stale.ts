import { count } from "../../base/text.ts";
import { requireRoot } from "../../documents/load.ts";
import type { UpstreamChange } from "../../graph/changes.ts";
import { loadGraph } from "../../graph/graph.ts";
import { findStale, findUnadopted, isActionable, type Reason } from "../../graph/stale.ts";
import type { Context } from "../context.ts";
import { warnOfUnread } from "../findings_text.ts";
import { print, printJson } from "../output.ts";
import { formatChanges, formatStale } from "../stale_text.ts";

function reasonJson(reason: Reason, change?: UpstreamChange): object {
  return change ? { ...reason, since: change.since, cosmetic: change.cosmetic, diff: change.diff?.join("\n") } : reason;
}

export function register(context: Context): void {
  context.command("stale", "List the documents that need another review", ["helix stale --why", "helix stale --check"])
    .option("--why", "show what changed upstream, from git")
    .option("--check", "exit 1 if any current document is stale")
    .option("--json", "print JSON")
    .action(async (options: { why?: boolean; check?: boolean; json?: boolean }) => {
      const workspace = context.workspace();
      requireRoot(workspace);
      const graph = loadGraph(workspace);
      warnOfUnread(graph.findings);
      const stale = findStale(graph);
      const changes = options.why
        ? await (await import("../../graph/changes.ts")).explainChanges(workspace, graph, stale)
        : new Map<Reason, UpstreamChange>();
      if (options.check && stale.some(isActionable)) context.exitCode = 1;
      if (options.json) {
        return printJson({
          stale: stale.map(({ node: { id, path, bucket }, reasons }) => (
            { id, path, bucket, reasons: reasons.map((reason) => reasonJson(reason, changes.get(reason))) }
          )),
        });
      }
      const unadopted = findUnadopted(graph).length;
      const next = [
        stale.length
          ? `${stale.length} of ${count(graph.nodes.size, "document")} stale. After reviewing one: helix stamp ID`
          : `Nothing is stale in ${count(graph.nodes.size, "document")}.`,
        stale.length && !options.why && "To see what changed: helix stale --why",
        [...changes.values()].some(({ cosmetic }) => cosmetic) &&
        "To clear the cosmetic changes: helix stamp --cosmetic",
        unadopted && `To track the principles in ${count(unadopted, "more document")}: helix stamp --adopt-principles`,
      ];
      print([...formatStale(stale), ...formatChanges(stale, changes), next.filter(Boolean).join("\n")].join("\n\n"));
    });
}
