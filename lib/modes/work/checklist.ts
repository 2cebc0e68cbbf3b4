import { abridge, lineFinder } from "../../base/text.ts";
import { splitFrontmatter } from "../../documents/frontmatter.ts";
import { readMarkdown } from "../../documents/markdown.ts";
import { findPlaceholders } from "../../documents/placeholders.ts";
import type { Queue, WorkItem } from "./item.ts";

/** A checkbox of an implementation plan. */
export interface ChecklistItem {
  /** Its bold id, or its place when it has none. */
  id: string;
  named: boolean;
  title: string;
  /** What is in the box: a space, `x`, or `~`, `-` or `/` for work in progress. */
  mark: string;
  /** Its `Label: value` sub-bullets, by label in lower case. */
  fields: Map<string, string>;
  path: string;
  line: number;
}

const ITEM = /^ ?(?:[-*+]|\d+[.)]) +\[([ xX~/-])\] +(.*)((?:\n+ {2,}\S.*)*)/gm;
const FIELD = /^ +[-*+] +\**([\w ]+?)\**:\**(.*(?:\n +(?![-*+ ]).*)*)/gm;

/** The top-level checkboxes of a plan's normalised text. */
export function readChecklist(path: string, text: string): ChecklistItem[] {
  const { body, bodyLine } = splitFrontmatter(text);
  const { prose } = readMarkdown(body);
  const lineAt = lineFinder(prose, bodyLine);
  return [...prose.matchAll(ITEM)].map(({ 1: mark, 2: heading, 3: details, index }) => {
    const [, id, title = heading] = /^\**([A-Z][\w.]*-[\w.-]*\d\w*)[*:.—–\s-]+(.*)/.exec(heading) ?? [];
    const fields = new Map(
      [...details.matchAll(FIELD)].map(([, label, value]) => [label.toLowerCase(), value.replace(/\s+/g, " ").trim()]),
    );
    const line = lineAt(index);
    return {
      id: id ?? `line ${line}`,
      named: id !== undefined,
      title: title.replaceAll("**", "").trim(),
      mark: mark.toLowerCase(),
      fields,
      path,
      line,
    };
  });
}

function stateOf({ mark, title, fields }: ChecklistItem, waiting: string[]): Pick<WorkItem, "state" | "reason"> {
  const status = fields.get("status") ?? /\(((?:blocked|in.progress)[^)]*)\)\s*$/i.exec(title)?.[1] ?? "";
  const blocker = fields.get("blocked by") ?? (/^blocked/i.test(status) ? status : undefined);
  if (blocker && !/^(?:none|nothing)\.?$/i.test(blocker)) return { state: "blocked", reason: blocker };
  if (mark !== " " || /^in.progress/i.test(status)) return { state: "in-progress" };
  return waiting.length ? { state: "blocked", reason: `waits for ${abridge(waiting)}` } : { state: "ready" };
}

/** The queue that some plans' checklists make. Where a plan gives its items ids, its other checkboxes are not work. */
export function checklistQueue(plans: ChecklistItem[][]): Queue {
  const work = plans.map((plan) => plan.some(({ named }) => named) ? plan.filter(({ named }) => named) : plan)
    .map((plan) => plan.filter(({ title }) => !findPlaceholders(title).length));
  const isDone = (items: ChecklistItem[]): Map<string, boolean> =>
    new Map(items.map(({ id, mark }) => [id, mark === "x"]));
  const anywhere = isDone(work.flat());
  const items = work.flatMap((plan) => {
    const here = isDone(plan);
    return plan.filter(({ mark }) => mark !== "x").map((item) => {
      const needs = item.fields.get("depends on")?.match(/[A-Z][\w.]*-[\w-]*\d\w*/g) ?? [];
      const waiting = needs.filter((id) => (here.get(id) ?? anywhere.get(id)) === false);
      return { id: item.id, title: item.title, ...stateOf(item, waiting), path: item.path, line: item.line };
    });
  });
  const total = work.flat().length;
  return { source: total ? "checklist" : "none", items, done: total - items.length, problems: [] };
}
