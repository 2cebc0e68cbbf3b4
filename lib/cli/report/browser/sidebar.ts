import { causeCard } from "./cause_view.ts";
import { badge, documents, fold, h, pagedList, searchBox } from "./dom.ts";
import { address, itemList, mark } from "./links.ts";
import { isStale, type Item, type Model, type State, STATES } from "./model.ts";

function summary(items: Item[]): HTMLElement {
  const tracked = items.filter(({ state }) => state !== "plain" && state !== "missing");
  const stale = tracked.filter(isStale).length;
  const byState = Map.groupBy(tracked, ({ state }) => state);
  const bar = (Object.keys(STATES) as State[]).filter((state) => byState.has(state)).map((state) => {
    const part = h("span", { class: state, title: `${STATES[state]}: ${byState.get(state)!.length}` });
    part.style.flexGrow = String(byState.get(state)!.length);
    return part;
  });
  const text = stale
    ? `${stale} of ${documents(tracked.length)} stale`
    : `Nothing is stale in ${documents(tracked.length)}`;
  return h("header", {}, h("h2", {}, tracked.length ? text : "No document has an id"), h("div", { class: "bar" }, bar));
}

function groups(items: Item[]): HTMLElement[] {
  const byState = Map.groupBy(items, ({ state }) => state);
  return (Object.keys(STATES) as State[]).filter((state) => byState.has(state)).map((state) => {
    const members = byState.get(state)!;
    return fold([mark(state), STATES[state], badge(members.length)], false, () => itemList(members));
  });
}

/** The ways into the documents: by cause, by state, and by search. */
export function sidebar(model: Model): HTMLElement {
  const { causes } = model.report;
  const items = [...model.items.values()];
  const browse = h(
    "div",
    {},
    h("a", { class: "whole", href: address("graph") }, "See the whole graph"),
    causes.length && [
      h("h3", {}, "Causes", badge(causes.length)),
      pagedList("causes", causes, (cause) => causeCard(model, cause), 5),
    ],
    h("h3", {}, "Documents", badge(model.report.documents.length)),
    groups(items),
  );
  const [status, results] = [h("p", { class: "quiet", role: "status" }), h("div")];
  const search = searchBox("Find a document", (matches, query) => {
    const found = items.filter(({ name, document }) =>
      query && matches([name, document?.title, document?.path, document?.type].join(" "))
    );
    const isNamed = ({ name }: Item): number =>
      Number(name.toLowerCase() === query.toLowerCase()) + Number(matches(name));
    browse.hidden = query !== "";
    status.textContent = query && `${documents(found.length)} found`;
    results.replaceChildren(itemList(found.sort((a, b) => isNamed(b) - isNamed(a))));
  });
  search.addEventListener("keydown", ({ key }) => key === "Enter" && results.querySelector("a")?.click());
  return h("aside", { "aria-label": "Causes and documents" }, summary(items), search, status, results, browse);
}
