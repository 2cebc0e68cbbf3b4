import { Graph, layout } from "@dagrejs/dagre";
import type { Item, Link } from "./model.ts";

/** dagre recurses along chains, and its time grows faster than the number of columns that edges cross. */
const MOST = { items: 400, links: 1000, crossedColumns: 2500 } as const;
const COLUMN_GAP = 44;
const MARGIN = 20;

export interface Box {
  item: Item;
  /** Its left side and its middle. */
  x: number;
  y: number;
  width: number;
}

export interface Line {
  link: Link;
  /** From left to right: pairs of points between which it bends, with a level run from one pair to the next. */
  points: { x: number; y: number }[];
  /** Whether it closes a cycle, and so has the dependent on its left. */
  backward: boolean;
}

export interface Drawing {
  boxes: Box[];
  lines: Line[];
  width: number;
  height: number;
}

export interface Sizes {
  width(item: Item): number;
  height: number;
  gap: number;
}

interface Directed {
  link: Link;
  left: Item;
  right: Item;
}

/** The links among some items, turned where need be so that they form no cycle, and how many columns they cross. */
function direct(items: Item[], drawn: (link: Link) => boolean): { edges: Directed[]; crossed: number } {
  const shown = new Set(items);
  const columns = new Map<Item, number>();
  const edges: Directed[] = [];
  const place = (item: Item): void => {
    columns.set(item, -1);
    let column = 0;
    for (const link of item.up.filter((link) => shown.has(link.from) && link.from !== item && drawn(link))) {
      if (!columns.has(link.from)) place(link.from);
      const before = columns.get(link.from)!;
      edges.push(before < 0 ? { link, left: item, right: link.from } : { link, left: link.from, right: item });
      column = Math.max(column, before + 1);
    }
    columns.set(item, column);
  };
  // Starting from the far end leaves the first items, which the view is about, on the left of a cycle.
  for (const item of items.toReversed()) if (!columns.has(item)) place(item);
  return { edges, crossed: edges.reduce((sum, { left, right }) => sum + columns.get(right)! - columns.get(left)!, 0) };
}

/** As many of the first items as can be laid out quickly. */
function affordable(wanted: Item[], drawn: (link: Link) => boolean): { items: Item[]; edges: Directed[] } {
  for (let items = wanted.slice(0, MOST.items);; items = items.slice(0, items.length * 0.9)) {
    const { edges, crossed } = direct(items, drawn);
    if (edges.length <= MOST.links && crossed <= MOST.crossedColumns) return { items, edges };
  }
}

/** Lays items out in columns, each right of what it depends on. Of too many, only the first are drawn. */
export function layOut(wanted: Item[], drawn: (link: Link) => boolean, sizes: Sizes): Drawing {
  const { items, edges } = affordable(wanted, drawn);
  // Ids are users' text, and dagre keeps its nodes as the keys of plain objects.
  const keys = new Map(items.map((item, index) => [item, `n${index}`]));
  const graph = new Graph({ multigraph: true });
  graph.setGraph({ rankdir: "LR", nodesep: sizes.gap, edgesep: 3, ranksep: COLUMN_GAP, marginy: MARGIN });
  for (const key of keys.values()) graph.setNode(key, { width: 1, height: sizes.height });
  edges.forEach(({ left, right }, index) => graph.setEdge(keys.get(left)!, keys.get(right)!, {}, `e${index}`));
  layout(graph);

  // dagre gives the rows. Each column is then made as wide as its widest box, so that no edge passes behind one.
  const at = (item: Item): { x: number; y: number } => graph.node(keys.get(item)!);
  const columns = new Map<number, { x: number; width: number }>();
  let width = MARGIN - COLUMN_GAP;
  for (const [x, members] of [...Map.groupBy(items, (item) => at(item).x)].sort(([a], [b]) => a - b)) {
    const column = { x: width + COLUMN_GAP, width: Math.max(...members.map(sizes.width)) };
    columns.set(x, column);
    width = column.x + column.width;
  }
  const lines = edges.map(({ link, left, right }, index) => {
    const route: { x: number; y: number }[] = graph.edge(keys.get(left)!, keys.get(right)!, `e${index}`).points;
    const stops = [at(left), ...route.slice(1, -1).filter(({ x }) => columns.has(x)), at(right)];
    const points = stops.flatMap(({ x, y }) => {
      const column = columns.get(x)!;
      return [{ x: column.x, y }, { x: column.x + column.width, y }];
    });
    return { link, points: points.slice(1, -1), backward: left !== link.from };
  });
  const boxes = items.map((item) => ({ item, y: at(item).y, ...columns.get(at(item).x)! }));
  const lowest = [...boxes, ...lines.flatMap(({ points }) => points)].reduce((low, { y }) => Math.max(low, y), 0);
  return { boxes, lines, width: width + MARGIN, height: lowest + sizes.height / 2 + MARGIN };
}
