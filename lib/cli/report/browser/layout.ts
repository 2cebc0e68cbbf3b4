import { Graph, layout } from "@dagrejs/dagre";
import {
  COLUMN_GAP,
  curve,
  type Drawing,
  elbow,
  MARGIN,
  MOST_BOXES,
  type Point,
  setColumns,
  type Sizes,
} from "./drawing.ts";
import type { Item, Link } from "./model.ts";

/** dagre recurses along chains, and its time grows faster than the number of columns that edges cross. */
const MOST = { links: 1000, crossedColumns: 2500 } as const;
/** With more lines than this leaving one box, curves would merge into a wedge. */
const HUB = 12;

interface Directed {
  link: Link;
  left: Item;
  right: Item;
}

interface Selection {
  items: Item[];
  edges: Directed[];
  /** How many columns the edges cross. */
  crossed: number;
  /** Whether a link was left out because a longer route joins the same two documents. */
  thinned: boolean;
}

/** The links worth drawing among some items, turned where need be so that they form no cycle. */
function select(items: Item[], centre?: Item): Selection {
  const bits = new Map(items.map((item, index) => [item, 1n << BigInt(index)]));
  const columns = new Map<Item, number>();
  const ancestors = new Map<Item, bigint>();
  const edges: Directed[] = [];
  let thinned = false;
  const isTelling = ({ from, to, state }: Link): boolean => from === centre || to === centre || state === "changed";
  const place = (item: Item): void => {
    columns.set(item, -1);
    // Nearly every design follows the principles, and a line for each would bury the rest.
    const links = item.up.filter((link) =>
      bits.has(link.from) && link.from !== item && (!link.implicit || isTelling(link))
    );
    for (const { from } of links) if (!columns.has(from)) place(from);
    const { forward = [], back = [] } = Object.groupBy(links, ({ from }) => ancestors.has(from) ? "forward" : "back");
    const indirect = forward.reduce((all, { from }) => all | ancestors.get(from)!, 0n);
    const kept = forward.filter((link) => isTelling(link) || !(indirect & bits.get(link.from)!));
    thinned ||= kept.length < forward.length;
    for (const link of kept) edges.push({ link, left: link.from, right: item });
    for (const link of back) edges.push({ link, left: item, right: link.from });
    ancestors.set(item, forward.reduce((all, { from }) => all | bits.get(from)!, indirect));
    columns.set(item, Math.max(0, ...forward.map(({ from }) => columns.get(from)! + 1)));
  };
  // Starting from the far end leaves the first items, which the view is about, on the left of a cycle.
  for (const item of items.toReversed()) if (!columns.has(item)) place(item);
  const crossed = edges.reduce((sum, { left, right }) => sum + columns.get(right)! - columns.get(left)!, 0);
  return { items, edges, crossed, thinned };
}

/** As many of the first items as can be laid out quickly. */
function affordable(wanted: Item[], centre?: Item): Selection {
  for (let items = wanted.slice(0, MOST_BOXES);; items = items.slice(0, items.length * 0.9)) {
    const selection = select(items, centre);
    if (selection.edges.length <= MOST.links && selection.crossed <= MOST.crossedColumns) return selection;
  }
}

/** Lays items out in columns, each right of what it depends on. Of too many, only the first are drawn. */
export function layOut(wanted: Item[], centre: Item | undefined, sizes: Sizes): Drawing {
  const { items, edges, thinned } = affordable(wanted, centre);
  // Ids are users' text, and dagre keeps its nodes as the keys of plain objects.
  const keys = new Map(items.map((item, index) => [item, `n${index}`]));
  const graph = new Graph({ multigraph: true });
  graph.setGraph({ rankdir: "LR", nodesep: sizes.gap, edgesep: 3, ranksep: COLUMN_GAP, marginy: MARGIN });
  for (const key of keys.values()) graph.setNode(key, { width: 1, height: sizes.height });
  edges.forEach(({ left, right }, index) => graph.setEdge(keys.get(left)!, keys.get(right)!, {}, `e${index}`));
  layout(graph);

  // dagre gives the rows. The boxes of a column are then made equally wide, so that no line passes behind one.
  const at = (item: Item): Point => graph.node(keys.get(item)!);
  const ranks = [...Map.groupBy(items, (item) => at(item).x)].sort(([a], [b]) => a - b);
  const { columns, width, titled } = setColumns(ranks.map(([, members]) => members), sizes);
  const columnAt = new Map(ranks.map(([x], index) => [x, columns[index]]));
  const [busiest = []] = [...Map.groupBy(edges, ({ left }) => left).values()].sort((a, b) => b.length - a.length);
  const hub = busiest.length > HUB ? busiest[0].left : undefined;
  let lowest = Math.max(...items.map((item) => at(item).y));
  const lines = edges.map(({ link, left, right }, index) => {
    const route: Point[] = graph.edge(keys.get(left)!, keys.get(right)!, `e${index}`).points;
    const stops = [at(left), ...route.slice(1, -1).filter(({ x }) => columnAt.has(x)), at(right)];
    lowest = Math.max(lowest, ...stops.map(({ y }) => y));
    const steps = stops.slice(1).map(({ x, y }, step) => {
      const before = columnAt.get(stops[step].x)!;
      const from = { x: before.x + before.width, y: stops[step].y };
      const bend = step === 0 && left === hub ? elbow : curve;
      // A line that closes a cycle has the dependent on its left, and an arrow that says so.
      const arrow = step === 0 && left !== link.from ? "m8 -5l-8 5l8 5m-8 -5" : "";
      return `${step ? "L" : "M"}${from.x} ${from.y}${arrow}${bend(from, { x: columnAt.get(x)!.x, y })}`;
    });
    return { link, path: steps.join("") };
  });
  const boxes = items.map((item) => ({ item, y: at(item).y, ...columnAt.get(at(item).x)! }));
  const caption = `Each depends on those joined to its left.${thinned ? " Implied lines are left out." : ""}`;
  return { boxes, lines, width, height: lowest + sizes.height / 2 + MARGIN, titled, caption };
}
