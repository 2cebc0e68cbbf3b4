import { h, name, pagedList } from "./dom.ts";
import { type Item, STATES } from "./model.ts";

/** The address of a view. Everything on the page is reached by one, so the back button and bookmarks work. */
export function address(view: string, value?: string | number): string {
  return `#${value === undefined ? view : new URLSearchParams({ [view]: String(value) })}`;
}

/** A state's mark, which differs from the others in shape as well as colour. */
export function mark(state: Item["state"] | "source"): HTMLElement {
  return h("span", {
    class: `mark ${state}`,
    role: "img",
    "aria-label": state === "source" ? "Changed" : STATES[state],
  });
}

/** A link to a document, with its title, and its state or else a mark as the `source` of a change. */
export function itemLink(item: Item, style: "item" | "box", source = false): HTMLAnchorElement {
  const hint = [item.name, item.title, item.document?.stale?.why ?? STATES[item.state]].filter(Boolean).join("\n");
  return h(
    "a",
    { class: `${style} ${source ? "source" : item.state}`, href: address("document", item.name), title: hint },
    mark(source ? "source" : item.state),
    name(item.label),
    item.title && h("span", { class: "title" }, item.title),
  );
}

export function itemList(items: Item[], first?: number): HTMLElement {
  return pagedList("items", items, (item) => itemLink(item, "item"), first);
}
