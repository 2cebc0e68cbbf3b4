import type { Cause, Report, ReportDocument } from "../shape.ts";

/** How a document stands, from the most pressing to the least, with what the page calls that. */
export const STATES = {
  missing: "Missing",
  review: "Needs a review",
  unreviewed: "Never reviewed",
  waiting: "Stale through another",
  settled: "Stale, but finished or superseded",
  current: "Up to date",
  parked: "Parked",
  plain: "No id",
} as const;

export type State = keyof typeof STATES;

/** A document in the graph, or an id that is depended on and that no document has. */
export interface Item {
  name: string;
  /** The name in short: of a path, only the file. */
  label: string;
  document?: ReportDocument;
  /** The title without the id that often opens it. */
  title: string;
  state: State;
  up: Link[];
  down: Link[];
}

/** `to` depends on `from`. */
export interface Link {
  from: Item;
  to: Item;
  state: "changed" | "unreviewed" | "missing" | "current";
  /** An undeclared dependency on the principles. */
  implicit: boolean;
}

export interface Model {
  report: Report;
  items: Map<string, Item>;
  byPath: Map<string, Item>;
}

function stateOf({ name, path, stale, parked }: ReportDocument): State {
  if (!stale) return parked ? "parked" : name === path ? "plain" : "current";
  if (!stale.actionable) return "settled";
  if (stale.reasons[0].kind === "upstream") return "waiting";
  return stale.reasons.every(({ kind }) => kind === "unreviewed") ? "unreviewed" : "review";
}

/** "Sharing", of "FEAT-1: Sharing" or "Feature Spec: FEAT-1 Sharing". */
function shortTitle({ name, title }: ReportDocument): string {
  const at = title.indexOf(name);
  if (at < 0 || !/^([^:]*: *)?$/.test(title.slice(0, at))) return title;
  const rest = title.slice(at + name.length).match(/^(?:$|[\s:–—][\s:–—-]*(.*))/);
  return rest ? rest[1] ?? "" : title;
}

/** The order in which people count: ADR-2 before ADR-10. */
const { compare } = new Intl.Collator("en", { numeric: true });

/** Joins a report's documents by their edges. */
export function buildModel(report: Report): Model {
  const items = new Map<string, Item>();
  const byPath = new Map<string, Item>();
  for (const document of report.documents.toSorted((a, b) => compare(a.name, b.name))) {
    const { name, path } = document;
    const label = name === path ? path.slice(path.lastIndexOf("/") + 1) : name;
    const item = { name, label, document, title: shortTitle(document), state: stateOf(document), up: [], down: [] };
    items.set(name, item);
    byPath.set(path, item);
  }
  for (const to of byPath.values()) {
    const { dependsOn, followsPrinciples, stale } = to.document!;
    const reasons = new Map(stale?.reasons.map(({ id, kind }) => [id, kind]));
    const principles = followsPrinciples ? report.principles?.document : undefined;
    for (const name of principles ? [...dependsOn, principles] : dependsOn) {
      if (!items.has(name)) items.set(name, { name, label: name, title: "", state: "missing", up: [], down: [] });
      const [from, kind = "upstream"] = [items.get(name)!, reasons.get(name)];
      const state = kind === "upstream" ? "current" : kind === "principles" ? "changed" : kind;
      const link: Link = { from, to, state, implicit: name === principles };
      from.down.push(link);
      to.up.push(link);
    }
  }
  return { report, items, byPath };
}

/** Everything that can be reached from the starts, which are left out, nearest first. */
function walk(starts: Item[], next: (item: Item) => Item[]): Item[] {
  const seen = new Set(starts);
  const { size } = seen;
  for (const item of seen) for (const neighbour of next(item)) seen.add(neighbour);
  return [...seen].slice(size);
}

export const dependencies = ({ up }: Item): Item[] => up.filter(({ implicit }) => !implicit).map(({ from }) => from);
export const dependents = ({ down }: Item): Item[] => down.map(({ to }) => to);
export const upstream = (item: Item): Item[] => walk([item], dependencies);
export const downstream = (item: Item): Item[] => walk([item], dependents);
export const isStale = ({ document }: Item): boolean => document?.stale !== undefined;
export const isConnected = ({ up, down }: Item): boolean => up.length + down.length > 0;

/** What a cause made stale directly, and what is stale through those. */
export function reachOf({ items }: Model, cause: Cause): { source?: Item; direct: Item[]; further: Item[] } {
  const source = cause.source === undefined ? undefined : items.get(cause.source);
  const direct = cause.documents.toSorted(compare).map((name) => items.get(name)!);
  const spread = ({ down }: Item): Item[] =>
    down.filter(({ to, implicit }) => !implicit && isStale(to)).map(({ to }) => to);
  return { source, direct, further: walk(direct, spread).filter((item) => item !== source) };
}
