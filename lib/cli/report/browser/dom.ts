import { count } from "../../../base/text.ts";

export type Child = Node | string | false | 0 | null | undefined | Child[];
type Attributes = Record<string, string | number | boolean | undefined>;

function fill<T extends Element>(element: T, attributes: Attributes, children: Child[]): T {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false) element.setAttribute(name, String(value));
  }
  for (const child of children) {
    if (Array.isArray(child)) fill(element, {}, child);
    else if (child) element.append(child);
  }
  return element;
}

/** An HTML element. Strings become text nodes, so nothing from a project is ever parsed as markup. */
export function h<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[K] {
  return fill(document.createElement(tag), attributes, children);
}

export function svg(tag: string, attributes: Attributes = {}, ...children: Child[]): SVGElement {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function button(label: string, press: () => void, attributes: Attributes = {}): HTMLButtonElement {
  const element = h("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", press);
  return element;
}

/** Buttons of which one is pressed at a time. */
export function choice(label: string, options: string[], first: number, choose: (index: number) => void): HTMLElement {
  const buttons = options.map((option, index) =>
    button(option, () => {
      buttons.forEach((other, at) => other.ariaPressed = String(at === index));
      choose(index);
    }, { "aria-pressed": String(index === first) })
  );
  return h("div", { class: "choice", role: "group", "aria-label": label }, buttons);
}

export function searchBox(label: string, search: (matches: (text: string) => boolean, query: string) => void) {
  const fold = (text: string): string => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  const input = h("input", { type: "search", placeholder: label, "aria-label": label, "aria-keyshortcuts": "/" });
  input.addEventListener("input", () => {
    const words = fold(input.value).split(/\s+/);
    search((text) => words.every(String.prototype.includes, fold(text)), input.value.trim());
  });
  return input;
}

/** A list that shows some items at a time, so that its length costs nothing. */
export function pagedList<T>(style: string, items: T[], render: (item: T) => Child, first = 50): HTMLElement {
  const list = h("ul", { class: style });
  let shown = 0;
  const more = h("li", { class: "more" }, button("", () => show(200)[0].querySelector("a")?.focus()));
  function show(amount: number): HTMLElement[] {
    const rows = items.slice(shown, shown += amount).map((item) => h("li", {}, render(item)));
    list.append(...rows, more);
    if (shown < items.length) more.firstChild!.textContent = `Show more (${items.length - shown} left)`;
    else more.remove();
    return rows;
  }
  show(first);
  return list;
}

/** A disclosure whose content is made when it is first opened. */
export function fold(summary: Child, open: boolean, content: () => Child): HTMLElement {
  const details = h("details", { open }, h("summary", {}, summary), open && content());
  if (!open) details.addEventListener("toggle", () => fill(details, {}, [content()]), { once: true });
  return details;
}

export function badge(amount: number | string, style = ""): HTMLElement {
  return h("span", { class: `badge ${style}` }, String(amount));
}

/** A name from the project, kept from reordering the words around it. */
export function name(text: string): HTMLElement {
  return h("bdi", {}, text);
}

export function documents(amount: number): string {
  return count(amount, "document");
}

/** Markdown as text, with its wrapped lines joined and only its code spans and bold type shown as such. */
export function prose(markdown: string): Child {
  return markdown.replace(/(?<=\S) *\n *(?![\s*+|>-]|\d+[.)] )/g, " ").split(/(`[^`\n]+`|\*\*[^*\n]+\*\*)/)
    .map((part, index) => {
      if (index % 2 === 0) return part;
      return part[0] === "`" ? h("code", {}, part.slice(1, -1)) : h("strong", {}, part.slice(2, -2));
    });
}
