import { h, name, pagedList } from "./dom.ts";
import { type Item, STATES } from "./model.ts";

/** The address of a view. Everything on the page is reached by one, so the back button and bookmarks work. */
export function address(view: string, value?: string | number): string {
  return `#${value === undefined ? view : new URLSearchParams({ [view]: String(value) })}`;
}

/** A state's mark, which differs from the others in shape as well as colour. */
export function mark(state: Item["state"]): HTMLElement {
  return h("span", { class: `mark ${state}`, role: "img", "aria-label": STATES[state] });
}

/** A link to a document, with its state and title. */
export function itemLink(item: Item, style = "item"): HTMLAnchorElement {
  const hint = [item.name, item.title, item.document?.stale?.why ?? STATES[item.state]].filter(Boolean).join("\n");
  return h(
    "a",
    { class: `${style} ${item.state}`, href: address("document", item.name), title: hint },
    mark(item.state),
    name(item.name),
    item.title && h("span", { class: "title" }, item.title),
  );
}

export function itemList(items: Item[], first?: number): HTMLElement {
  return pagedList("items", items, itemLink, first);
}
