/** One piece of work that is not finished. */
export interface WorkItem {
  id: string;
  title: string;
  /** `held` is work that DDx will not hand out although nothing blocks it, such as an epic or a proposal. */
  state: "ready" | "in-progress" | "blocked" | "held";
  reason?: string;
  path: string;
  line: number;
}

/** A project's work, with the ready items in the order in which to take them. */
export interface Queue {
  source: "beads" | "checklist" | "none";
  items: WorkItem[];
  done: number;
  /** What could not be read, each with its file and line. */
  problems: string[];
}
