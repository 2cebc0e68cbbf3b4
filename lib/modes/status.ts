import { posix } from "node:path";
import type { Finding } from "../base/findings.ts";
import { count } from "../base/text.ts";
import { fails, verifyProject } from "../checks/verify.ts";
import type { Graph } from "../graph/graph.ts";
import { findStale, isActionable } from "../graph/stale.ts";
import type { Workspace } from "../project/project.ts";
import { governingDocuments } from "./governing.ts";
import type { Queue } from "./work/item.ts";
import { itemsIn, readQueue } from "./work/queue.ts";

export interface Status {
  /** How many documents each folder of the root holds. */
  activities: Record<string, number>;
  stale: number;
  findings: Finding[];
  queue: Queue;
  next: { mode: string; reason: string };
}

function recommend(
  workspace: Workspace,
  graph: Graph,
  { stale, findings, queue }: Omit<Status, "next">,
): Status["next"] {
  const written = governingDocuments(workspace.content, graph).filter(({ documents }) => documents.length);
  const has = (...types: string[]): boolean => written.some(({ type }) => types.includes(type.id));
  const errors = findings.filter((finding) => fails(finding)).length;
  const [started] = itemsIn(queue, "in-progress");
  const [ready] = itemsIn(queue, "ready");
  const [blocked] = itemsIn(queue, "blocked");
  if (errors) return { mode: "validate", reason: `the documents have ${count(errors, "error")}` };
  if (!written.length) return { mode: "input", reason: "nothing says yet what to build" };
  if (!has("prd")) return { mode: "frame", reason: "there is no PRD" };
  if (stale) return { mode: "align", reason: `${count(stale, "document is", "documents are")} stale` };
  if (started) return { mode: "build", reason: `${started.id} is in progress` };
  if (ready) return { mode: "build", reason: `${ready.id} is ready` };
  if (blocked) return { mode: "check", reason: "all open work is blocked" };
  if (!has("feature-specification", "user-stories")) return { mode: "frame", reason: "there is no feature or story" };
  if (!has("solution-design", "technical-design")) return { mode: "design", reason: "there is no design" };
  return queue.done
    ? { mode: "review", reason: "the planned work is done" }
    : { mode: "design", reason: "no work is planned" };
}

/** Where a flow stands, and which mode to use next. */
export function readStatus(workspace: Workspace): Status {
  const { graphs: [graph], findings } = verifyProject(workspace, [workspace.flow]);
  const activities: Record<string, number> = {};
  for (const { path } of graph.documents) {
    const activity = /^(\d+-[^/]+)\//.exec(posix.relative(workspace.flow.root, path))?.[1] ?? "other";
    activities[activity] = (activities[activity] ?? 0) + 1;
  }
  const status = {
    activities,
    stale: findStale(graph).filter(isActionable).length,
    findings,
    queue: readQueue(workspace, graph),
  };
  return { ...status, next: recommend(workspace, graph, status) };
}
