import { button, choice, h, svg } from "./dom.ts";
import { type Box, type Drawing, layOut, type Line, type Sizes } from "./layout.ts";
import { itemLink, mark } from "./links.ts";
import { type Item, type Link, type State, STATES } from "./model.ts";

/** Up to this many boxes have room for a title. */
const ROOMY = 18;
/** Up to this many documents, a view opens on all of them. */
const COMFORTABLE = 100;
const ZOOM = { least: 0.1, legible: 0.8, most: 2, step: 1.25 } as const;

export interface GraphView {
  /** The document that the view is about. */
  centre?: Item;
  /** Whether that is the document that changed. */
  changed?: boolean;
  /** The documents to draw, the most important first; and, if there is a choice, the nearest of them. */
  all: Item[];
  near?: Item[];
}

function sizesFor(roomy: boolean): Sizes {
  const pen = document.createElement("canvas").getContext("2d")!;
  const measure = (text: string, font: string): number => {
    pen.font = `${font} ${getComputedStyle(document.body).fontFamily}`;
    return Math.ceil(pen.measureText(text.slice(0, 100)).width);
  };
  const width = ({ name, title }: Item): number =>
    Math.max(Math.min(measure(name, "600 13px") + 42, 240), roomy ? Math.min(measure(title, "12px") + 42, 200) : 0);
  return roomy ? { width, height: 48, gap: 14 } : { width, height: 24, gap: 5 };
}

function drawLine({ link, points, backward }: Line): SVGElement {
  const path = points.map(({ x, y }, index) => {
    if (index % 2 === 0) return `${index ? "L" : "M"}${x} ${y}`;
    const before = points[index - 1];
    return `C${(before.x + x) / 2} ${before.y} ${(before.x + x) / 2} ${y} ${x} ${y}`;
  });
  const arrow = backward ? `M${points[0].x} ${points[0].y}m8 -5l-8 5l8 5` : "";
  return svg("path", { class: `line ${link.state}`, d: path.join("") + arrow });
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
function drawSheet(drawing: Drawing, sizes: Sizes, { centre, changed }: GraphView): HTMLElement {
  const lines = new Map(drawing.lines.map((line) => [line.link, drawLine(line)]));
  const elements = new Map(drawing.boxes.map(({ item }) => [item, itemLink(item, "box")]));
  const { width, height } = drawing;
  const sheet = h("div", { class: "sheet" }, svg("svg", { width, height, "aria-hidden": true }, [...lines.values()]));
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
    if (box.item === centre) element.classList.add(changed ? "source" : "centre");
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

function legend({ boxes, lines }: Drawing, { centre, changed }: GraphView): HTMLElement[] {
  const states = new Set(boxes.filter(({ item }) => !changed || item !== centre).map(({ item }) => item.state));
  const lineKey = (state: Link["state"], text: string): HTMLElement[] =>
    lines.some(({ link }) => link.state === state)
      ? [
        h(
          "span",
          {},
          svg("svg", { width: 22, height: 8 }, svg("path", { class: `line ${state}`, d: "M0 4h22" })),
          text,
        ),
      ]
      : [];
  return [
    ...(Object.keys(STATES) as State[]).filter((state) => states.has(state))
      .map((state) => h("span", {}, mark(state), STATES[state])),
    ...lineKey("changed", "Changed since the review"),
    ...lineKey("unreviewed", "No review recorded"),
  ];
}

function dragToPan(viewport: HTMLElement): void {
  viewport.addEventListener("pointermove", ({ buttons, pointerType, movementX, movementY, target }) => {
    if (buttons === 1 && pointerType === "mouse" && target !== viewport) viewport.scrollBy(-movementX, -movementY);
  });
}

/** The graph of some documents, with its controls and legend. */
export function graphPanel(view: GraphView): HTMLElement {
  const { centre, all, near = all } = view;
  const viewport = h("div", {
    class: "viewport",
    role: "group",
    "aria-label": "Graph. Arrow keys move between documents, and Enter opens one.",
  });
  const note = h("p", { role: "status" });
  const key = h("div", { class: "legend" });
  let drawing: Drawing;
  let sheet: HTMLElement;
  let zoom = 1;

  const zoomTo = (wanted: number, x?: number, y?: number): void => {
    x ??= (viewport.scrollLeft + viewport.clientWidth / 2) / zoom;
    y ??= (viewport.scrollTop + viewport.clientHeight / 2) / zoom;
    zoom = Math.min(ZOOM.most, Math.max(ZOOM.least, wanted));
    sheet.style.zoom = String(zoom);
    viewport.scrollTo(x * zoom - viewport.clientWidth / 2, y * zoom - viewport.clientHeight / 2);
  };
  const fitting = (): number =>
    Math.min(1, (viewport.clientWidth - 2) / drawing.width, (viewport.clientHeight - 2) / drawing.height);
  const open = (): void => {
    const [{ x, y, width }] = drawing.boxes;
    const across = Math.min(1, (viewport.clientWidth - 2) / drawing.width);
    zoomTo(fitting() >= ZOOM.legible ? fitting() : Math.max(ZOOM.legible, across), x + width / 2, y);
  };
  const draw = (items: Item[]): void => {
    const roomy = items.length <= ROOMY;
    const sizes = sizesFor(roomy);
    // Nearly every design follows the principles, and a line for each would bury the rest.
    drawing = layOut(items, (link) => !link.implicit || link.from === centre || link.state === "changed", sizes);
    sheet = drawSheet(drawing, sizes, view);
    sheet.classList.toggle("roomy", roomy);
    viewport.replaceChildren(sheet);
    key.replaceChildren(...legend(drawing, view));
    note.textContent = drawing.boxes.length < items.length
      ? `Showing ${drawing.boxes.length} of ${items.length} documents. Open one to see what is around it.`
      : "Each document depends on those joined to its left.";
  };

  const narrowed = all.length > COMFORTABLE && near.length < all.length;
  draw(narrowed ? near : all);
  // The viewport has no size until it is on the page.
  queueMicrotask(open);
  dragToPan(viewport);
  const depth = near.length < all.length &&
    choice("How much to draw", [`Direct (${near.length})`, `All (${all.length})`], narrowed ? 0 : 1, (index) => {
      draw(index ? all : near);
      open();
    });
  const zooming = h(
    "div",
    { class: "choice", role: "group", "aria-label": "Zoom" },
    button("−", () => zoomTo(zoom / ZOOM.step), { "aria-label": "Zoom out" }),
    button("Fit", () => zoomTo(fitting())),
    button("+", () => zoomTo(zoom * ZOOM.step), { "aria-label": "Zoom in" }),
  );
  return h("section", { class: "card graph" }, h("header", {}, note, depth, zooming), viewport, key);
}
