// What the two layouts share: their result, the widths of columns and the shapes of lines.
import type { Item, Link } from "./model.ts";

export const MOST_BOXES = 400;
export const COLUMN_GAP = 44;
export const MARGIN = 20;
/** Less room than this would show too little of a title to be worth it. */
const LEAST_FOR_TITLE = 90;
const CORNER = 6;

export interface Point {
  x: number;
  y: number;
}

/** A document's place: `x` is its left side and `y` its middle. */
export interface Box extends Point {
  item: Item;
  width: number;
}

export interface Line {
  link: Link;
  /** SVG path data. */
  path: string;
}

export interface Drawing {
  boxes: Box[];
  lines: Line[];
  width: number;
  height: number;
  /** Whether the boxes have room for titles. */
  titled: boolean;
  /** What a reader must know to read it. */
  caption: string;
}

export interface Sizes {
  /** The width that a box needs, and the width that would also hold its title. */
  least(item: Item): number;
  most(item: Item): number;
  height: number;
  gap: number;
  /** Whether a title has a line of its own, and so is always shown. */
  stacked: boolean;
  /** The width that can be seen without scrolling. */
  room: number;
}

export interface Column {
  x: number;
  width: number;
}

/** Sets groups side by side, each as wide as its widest box, and shares any room left over among their titles. */
export function setColumns(groups: Item[][], sizes: Sizes): { columns: Column[]; width: number; titled: boolean } {
  const columns = groups.map((group) => ({
    x: 0,
    width: Math.max(...group.map(sizes.least)),
    most: Math.max(...group.map(sizes.most)),
  }));
  let spare = columns.reduce((left, { width }) => left - width - COLUMN_GAP, sizes.room + COLUMN_GAP - 2 * MARGIN);
  const titled = sizes.stacked || spare >= LEAST_FOR_TITLE * columns.length;
  if (titled && spare > 0) {
    columns.toSorted((a, b) => (a.most - a.width) - (b.most - b.width)).forEach((column, served) => {
      const share = Math.min(column.most - column.width, Math.floor(spare / (columns.length - served)));
      column.width += share;
      spare -= share;
    });
  }
  let right = MARGIN - COLUMN_GAP;
  for (const column of columns) {
    column.x = right + COLUMN_GAP;
    right = column.x + column.width;
  }
  return { columns: columns.map(({ x, width }) => ({ x, width })), width: right + MARGIN, titled };
}

/** Path data that goes on from one point to another in an S. */
export function curve(from: Point, { x, y }: Point): string {
  const middle = (from.x + x) / 2;
  return `C${middle} ${from.y} ${middle} ${y} ${x} ${y}`;
}

/** Path data that goes on from one point to another by a vertical just before it, which many lines can share. */
export function elbow(from: Point, { x, y }: Point): string {
  const trunk = x - COLUMN_GAP / 2;
  const turn = Math.sign(y - from.y) * Math.min(CORNER, Math.abs(y - from.y) / 2);
  return `H${trunk - CORNER}q${CORNER} 0 ${CORNER} ${turn}V${y - turn}q0 ${turn} ${CORNER} ${turn}H${x}`;
}
