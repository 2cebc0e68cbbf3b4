import { join } from "node:path";
import { requireText } from "../../base/files.ts";
import { isCurrent } from "../../documents/document.ts";
import type { Graph } from "../../graph/graph.ts";
import type { Project } from "../../project/project.ts";
import { readBeads } from "./beads.ts";
import { checklistQueue, readChecklist } from "./checklist.ts";
import type { Queue, WorkItem } from "./item.ts";

/** The project's work: DDx's beads if it has them, or else the checklists of its implementation plans. */
export function readQueue({ dir }: Project, { documents }: Graph): Queue {
  const plans = documents.filter((document) => document.type?.id === "implementation-plan" && isCurrent(document));
  return readBeads(dir) ??
    checklistQueue(plans.map(({ path }) => readChecklist(path, requireText(join(dir, path), path))));
}

/** The items in one state, in the queue's order. */
export function itemsIn({ items }: Queue, wanted: WorkItem["state"]): WorkItem[] {
  return items.filter(({ state }) => state === wanted);
}
