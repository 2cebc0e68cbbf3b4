import { h, svg } from "./dom.ts";
import type { Box, Drawing, Line, Sizes } from "./drawing.ts";
import { itemLink, mark } from "./links.ts";
import { type Item, type Link, type State, STATES } from "./model.ts";

/** Where lines run together, one that carries a change is drawn over the rest. */
const onTop = ({ link }: Line): number => Number(link.state === "changed");

/** The documents in a drawing whose change made another in it stale. */
function sourcesIn({ lines }: Drawing): Set<Item> {
  return new Set(lines.filter(({ link }) => link.state === "changed").map(({ link }) => link.from));
}

/** The box that an arrow key leads to: the next in the column, or in a row's direction a joined one if there is one. */
function neighbour({ boxes }: Drawing, from: Box, key: string): Box | undefined {
  const joined = new Set([...from.item.up, ...from.item.down].flatMap(({ from, to }) => [from, to]));
  const direction = key === "ArrowLeft" || key === "ArrowUp" ? -1 : 1;
  const candidates = key === "ArrowUp" || key === "ArrowDown"
    ? boxes.filter(({ x, y }) => x === from.x && Math.sign(y - from.y) === direction)
    : boxes.filter(({ x }) => Math.sign(x - from.x) === direction);
  return candidates.sort((a, b) =>
    Math.abs(a.x - from.x) - Math.abs(b.x - from.x) || Number(a.x !== from.x && joined.has(b.item)) -
      Number(a.x !== from.x && joined.has(a.item)) ||
    Math.abs(a.y - from.y) - Math.abs(b.y - from.y)
  )[0];
}

/** Draws boxes as links over their lines. One box is in the tab order, and the arrow keys move from it. */
export function drawSheet(drawing: Drawing, sizes: Sizes, centre?: Item): HTMLElement {
  const lines = new Map(
    drawing.lines.toSorted((a, b) => onTop(a) - onTop(b)).map((
      { link, path },
    ) => [link, svg("path", { class: `line ${link.state}`, d: path })]),
  );
  const sources = sourcesIn(drawing);
  const elements = new Map(drawing.boxes.map(({ item }) => [item, itemLink(item, "box", sources.has(item))]));
  const { width, height } = drawing;
  const sheet = h("div", { class: "sheet" }, svg("svg", { width, height, "aria-hidden": true }, [...lines.values()]));
  sheet.classList.toggle("stacked", sizes.stacked);
  sheet.classList.toggle("titled", drawing.titled);
  Object.assign(sheet.style, { width: `${width}px`, height: `${height}px` });
  const light = (item?: Item): void => {
    for (const lit of sheet.querySelectorAll(".lit")) lit.classList.remove("lit");
    sheet.classList.toggle("tracing", item !== undefined);
    for (const link of item ? [...item.up, ...item.down] : []) {
      for (const part of [lines.get(link), elements.get(link.from), elements.get(link.to)]) part?.classList.add("lit");
    }
  };
  for (const box of drawing.boxes) {
    const element = sheet.appendChild(elements.get(box.item)!);
    const place = { left: box.x, top: box.y - sizes.height / 2, width: box.width, height: sizes.height };
    for (const [side, pixels] of Object.entries(place)) element.style.setProperty(side, `${pixels}px`);
    element.tabIndex = box === drawing.boxes[0] ? 0 : -1;
    element.classList.toggle("centre", box.item === centre);
    element.addEventListener("pointerenter", () => light(box.item));
    element.addEventListener("pointerleave", () => light());
    element.addEventListener("blur", () => light());
    element.addEventListener("focus", () => {
      for (const other of elements.values()) other.tabIndex = other === element ? 0 : -1;
      if (element.matches(":focus-visible")) light(box.item);
    });
    element.addEventListener("keydown", (event) => {
      if (!event.key.startsWith("Arrow") || event.altKey || event.metaKey) return;
      event.preventDefault();
      elements.get(neighbour(drawing, box, event.key)?.item ?? box.item)!.focus();
    });
  }
  return sheet;
}

/** What the marks and lines in a drawing mean. */
export function legend(drawing: Drawing): HTMLElement[] {
  const sources = sourcesIn(drawing);
  const states = new Set(drawing.boxes.filter(({ item }) => !sources.has(item)).map(({ item }) => item.state));
  const lineKeys: [Link["state"], string][] = [
    ["changed", "Changed since the review"],
    ["unreviewed", "No review recorded"],
  ];
  const sample = (state: string): SVGElement =>
    svg("svg", { width: 22, height: 8, "aria-hidden": true }, svg("path", { class: `line ${state}`, d: "M0 4h22" }));
  return [
    ...sources.size ? [h("span", {}, mark("source"), "Changed")] : [],
    ...(Object.keys(STATES) as State[]).filter((state) => states.has(state))
      .map((state) => h("span", {}, mark(state), STATES[state])),
    ...lineKeys.filter(([state]) => drawing.lines.some(({ link }) => link.state === state))
      .map(([state, text]) => h("span", {}, sample(state), text)),
  ];
}
