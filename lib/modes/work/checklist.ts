import { abridge, lineFinder } from "../../base/text.ts";
import { splitFrontmatter } from "../../documents/frontmatter.ts";
import { readMarkdown } from "../../documents/markdown.ts";
import { findPlaceholders } from "../../documents/placeholders.ts";
import type { Queue, WorkItem } from "./item.ts";

/** A checkbox of an implementation plan. */
export interface ChecklistItem {
  /** Its id, or its place when it has none. */
  id: string;
  /** Whether the id is set off from the title, as the "UTF-8" of "UTF-8 support" is not. */
  named: boolean;
  title: string;
  /** What is in the box: a space, `x`, or `~`, `-` or `/` for work in progress. */
  mark: string;
  /** Its `Label: value` sub-bullets, by label in lower case. */
  fields: Map<string, string>;
  path: string;
  line: number;
}

const ITEM =
  /^ ?(?:[-*+]|\d+[.)]) +\[([ xX~/-])\] +(.*(?:\n[ \t]*(?![-*+] |\d+[.)] )[^\s#|>].*)*)((?:\n+(?: {2}|\t)[ \t]*\S.*)*)/gm;
const FIELD = /^[ \t]+[-*+] +\**([\w ]+?)\**:\**(.*(?:\n[ \t]+(?![-*+\s]).*)*)/gm;
const ID = /[A-Z][\w.]*-[\w-]*\d\w*/g;

const placeOf = (line: number): string => `line ${line}`;

/** The top-level checkboxes of a plan's normalised text. */
export function readChecklist(path: string, text: string): ChecklistItem[] {
  const { body, bodyLine } = splitFrontmatter(text);
  const { prose } = readMarkdown(body);
  const lineAt = lineFinder(prose, bodyLine);
  return [...prose.matchAll(ITEM)].map(({ 1: mark, 2: wrapped, 3: details, index }) => {
    const heading = wrapped.replace(/\s+/g, " ");
    const [, id, title = heading] = /^[*`]*([A-Z][\w.]*-[\w.-]*\d\w*)[*`:.—–\s-]+(.*)/.exec(heading) ?? [];
    const fields = new Map(
      [...details.matchAll(FIELD)].map(([, label, value]) => [label.toLowerCase(), value.replace(/\s+/g, " ").trim()]),
    );
    const line = lineAt(index);
    return {
      id: id ?? placeOf(line),
      named: id !== undefined && /^[*`]|^\S+(?::| [—–-] )/.test(heading),
      title: title.replaceAll("**", "").trim(),
      mark: mark.toLowerCase(),
      fields,
      path,
      line,
    };
  });
}

/** `isDone` is undefined for an id that is not a work item's, such as a document's. */
function stateOf(
  { mark, title, fields }: ChecklistItem,
  isDone: (id: string) => boolean | undefined,
): Pick<WorkItem, "state" | "reason"> {
  const needs = fields.get("depends on") ?? /\bdepends on\b.*/i.exec(title)?.[0];
  const waiting = needs?.match(ID)?.filter((id) => isDone(id) === false) ?? [];
  const status = fields.get("status") ?? /\(((?:blocked|in.progress)[^)]*)\)\s*$/i.exec(title)?.[1] ?? "";
  const blocker = fields.get("blocked by") ?? (/^blocked/i.test(status) ? status : undefined);
  const left = blocker?.replace(ID, (id) => isDone(id) ? "" : id);
  if (left && !/^(?:\P{L}|none|nothing|and)*$/iu.test(left)) return { state: "blocked", reason: blocker };
  if (mark !== " " || /^in.progress/i.test(status)) return { state: "in-progress" };
  return waiting.length ? { state: "blocked", reason: `waits for ${abridge(waiting)}` } : { state: "ready" };
}

/** The queue that some plans' checklists make. Where a plan gives its items ids, its other checkboxes are not work. */
export function checklistQueue(plans: ChecklistItem[][]): Queue {
  const work = plans.map((plan) =>
    plan.some(({ named }) => named) ? plan.filter(({ id, line }) => id !== placeOf(line)) : plan
  )
    .map((plan) => plan.filter(({ title }) => !findPlaceholders(title).length));
  const isDone = (items: ChecklistItem[]): Map<string, boolean> =>
    new Map(items.map(({ id, mark }) => [id, mark === "x"]));
  const anywhere = isDone(work.flat());
  const items = work.flatMap((plan) => {
    const here = isDone(plan);
    return plan.filter(({ mark }) => mark !== "x").map((item) => {
      const state = stateOf(item, (id) => here.get(id) ?? anywhere.get(id));
      return { id: item.id, title: item.title, ...state, path: item.path, line: item.line };
    });
  });
  const total = work.flat().length;
  return { source: total ? "checklist" : "none", items, done: total - items.length, problems: [] };
}
