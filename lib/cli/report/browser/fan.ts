import { COLUMN_GAP, type Drawing, elbow, MARGIN, MOST_BOXES, setColumns, type Sizes } from "./drawing.ts";
import type { Item, Link } from "./model.ts";

/** A column is this long before another is started. */
const ROWS = 7;

/** Lays out a document and its direct neighbours, with its dependents in as many columns as fit side by side. */
export function fanOut(centre: Item, wanted: Item[], sizes: Sizes): Drawing {
  const others = wanted.filter((item) => item !== centre).slice(0, MOST_BOXES - 1);
  const links = new Map<Item, Link>([
    ...centre.up.map((link) => [link.from, link] as const),
    ...centre.down.map((link) => [link.to, link] as const),
  ]);
  const { above = [], below = [] } = Object.groupBy(others, (item) => links.get(item)!.to === item ? "below" : "above");
  const lead = above.length ? [above, [centre]] : [[centre]];
  const pitch = Math.max(...below.map(sizes.least)) + COLUMN_GAP;
  const fitting = Math.max(1, Math.floor((sizes.room - setColumns(lead, { ...sizes, room: 0 }).width) / pitch));
  const rows = Math.ceil(below.length / Math.min(fitting, Math.ceil(below.length / ROWS)));
  const groups = [...lead, ...Map.groupBy(below, (_, index) => Math.floor(index / rows)).values()];
  const { columns, width, titled } = setColumns(groups, sizes);

  // The top row is left free for the line from the centre, from which the columns of dependents hang.
  const boxes = groups.flatMap((group, column) =>
    group.map((item, index) => {
      const row = column < lead.length ? index : index + 1;
      return { item, ...columns[column], y: MARGIN + sizes.height / 2 + row * (sizes.height + sizes.gap) };
    })
  );
  const [hub] = boxes.splice(above.length, 1);
  const lines = boxes.map((box) => {
    const [left, right] = box.x < hub.x ? [box, hub] : [hub, box];
    return { link: links.get(box.item)!, path: `M${left.x + left.width} ${left.y}${elbow(left, right)}` };
  });
  const height = Math.max(...boxes.map(({ y }) => y)) + sizes.height / 2 + MARGIN;
  const caption = `Only the lines that touch ${centre.name} are drawn.`;
  return { boxes: [hub, ...boxes], lines, width, height, titled, caption };
}
