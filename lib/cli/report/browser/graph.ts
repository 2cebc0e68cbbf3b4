import { button, choice, h } from "./dom.ts";
import type { Drawing, Sizes } from "./drawing.ts";
import { fanOut } from "./fan.ts";
import { layOut } from "./layout.ts";
import { dependents, type Item } from "./model.ts";
import { drawSheet, legend } from "./sheet.ts";

/** Up to this many boxes have a second line for the title. */
const ROOMY = 9;
/** Up to this many documents, a view opens on all of them. */
const COMFORTABLE = 30;
/** The padding and borders between the main pane and the graph, and a scroll bar for each. */
const FRAME = 72;
const ZOOM = { least: 0.1, legible: 0.85, most: 2, step: 1.25 } as const;

export interface GraphView {
  /** The document that the view is about. */
  centre?: Item;
  /** The documents to draw, the most important first; and, if there is a choice, the nearest of them. */
  all: Item[];
  near?: Item[];
}

function sizesFor(stacked: boolean): Sizes {
  const pen = document.createElement("canvas").getContext("2d")!;
  const measure = (text: string, font: string): number => {
    pen.font = `${font} ${getComputedStyle(document.body).fontFamily}`;
    return Math.ceil(pen.measureText(text.slice(0, 100)).width);
  };
  const named = ({ label }: Item): number => Math.min(measure(label, "600 13px") + 42, 240);
  const titled = ({ title }: Item, most: number): number => title ? Math.min(measure(title, "12px") + 10, most) : 0;
  const wider = (most: number) => (item: Item): number => Math.max(named(item), titled(item, most) + 32);
  const room = document.querySelector("main")!.clientWidth - FRAME;
  return stacked
    ? { least: wider(130), most: wider(260), height: 48, gap: 14, stacked, room }
    : { least: named, most: (item) => named(item) + titled(item, 320), height: 26, gap: 6, stacked, room };
}

function dragToPan(viewport: HTMLElement): void {
  viewport.addEventListener("pointermove", ({ buttons, pointerType, movementX, movementY, target }) => {
    if (buttons === 1 && pointerType === "mouse" && target !== viewport) viewport.scrollBy(-movementX, -movementY);
  });
}

/** The graph of some documents, with its controls and legend. */
export function graphPanel({ centre, all, near = all }: GraphView): HTMLElement {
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
    const sizes = sizesFor(items.length <= ROOMY);
    const fanned = centre && items.length === near.length &&
      new Set(dependents(centre)).intersection(new Set(items)).size > ROOMY;
    drawing = fanned ? fanOut(centre, items, sizes) : layOut(items, centre, sizes);
    sheet = drawSheet(drawing, sizes, centre);
    viewport.replaceChildren(sheet);
    key.replaceChildren(...legend(drawing));
    note.textContent = drawing.boxes.length < items.length
      ? `Showing ${drawing.boxes.length} of ${items.length} documents. Open one to see what is around it.`
      : drawing.caption;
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
