import type { Cause } from "../shape.ts";
import { causeCard, listPanel } from "./cause_view.ts";
import { badge, type Child, documents, h, name, pagedList } from "./dom.ts";
import { findingRow } from "./findings_view.ts";
import { graphPanel } from "./graph.ts";
import { mark } from "./links.ts";
import {
  dependencies,
  dependents,
  downstream,
  isConnected,
  isStale,
  type Item,
  type Model,
  STATES,
  upstream,
} from "./model.ts";

/** The causes that made a document stale: its own first, then those of the stale documents that it rests on. */
function causesOf({ report }: Model, item: Item): Cause[] {
  const through = new Set(isStale(item) ? [item] : []);
  for (const next of through) for (const above of dependencies(next).filter(isStale)) through.add(above);
  const names = new Set([...through].map(({ name }) => name));
  const reaching = report.causes.filter(({ documents }) => documents.some((name) => names.has(name)));
  return [...new Set([...reaching.filter(({ documents }) => documents.includes(item.name)), ...reaching])];
}

function standing({ state, document }: Item): Child {
  if (!document) return "No document has this id.";
  if (!document.stale) {
    return state === "plain" ? "It has no id of its own, so its reviews are not tracked." : STATES[state];
  }
  const { why, actionable, stamp } = document.stale;
  const next = state === "waiting" ? "Review that one first." : ["After a review, run ", h("code", {}, stamp), "."];
  return ["Stale: ", name(why), ". ", actionable ? next : "It is finished or superseded, so no work is needed."];
}

function causePanel(model: Model, title: string, causes: Cause[]): Child {
  return causes.length &&
    h(
      "section",
      { class: "stack" },
      h("h3", {}, title),
      pagedList("causes", causes, (cause) => causeCard(model, cause), 4),
    );
}

/** Takes from two lists in turn, so that a graph that is cut short still shows both directions. */
function interleave(a: Item[], b: Item[]): Item[] {
  return (a.length > b.length ? a : b).flatMap((_, index) => [a[index], b[index]].filter(Boolean));
}

/** One document: why it is stale, what is upstream and downstream of it, and its findings. */
export function documentView(model: Model, item: Item): Child {
  const { document } = item;
  const [above, below, causes] = [upstream(item), downstream(item), causesOf(model, item)];
  const findings = model.report.findings.filter(({ path }) => path === document?.path);
  const changedPrinciples = item.up.filter(({ implicit, state }) => implicit && state === "changed").map(({ from }) =>
    from
  );
  const near = [...new Set([item, ...changedPrinciples, ...interleave(dependencies(item), dependents(item))])];
  const facts = [document?.type, document?.status, document?.followsPrinciples && "follows the principles"];
  return [
    h(
      "header",
      {},
      h("h2", { tabindex: -1 }, name(item.name), " ", h("span", { class: "quiet" }, item.title)),
      document && h("p", { class: "quiet" }, name(document.path), facts.map((fact) => fact && [" · ", name(fact)])),
      h("p", {}, mark(item.state), standing(item)),
    ),
    isConnected(item) && graphPanel({ centre: item, near, all: [...new Set([...near, ...interleave(above, below)])] }),
    h(
      "div",
      { class: "pair" },
      causePanel(model, "Why it is stale", causes),
      causePanel(model, "What it made stale", model.report.causes.filter(({ source }) => source === item.name)),
    ),
    h(
      "div",
      { class: "pair" },
      listPanel("Upstream: it rests on", above),
      listPanel("Downstream: a change reaches", below),
    ),
    findings.length && h(
      "section",
      { class: "card" },
      h("header", {}, h("h3", {}, "Findings", badge(findings.length))),
      pagedList("rows", findings, (finding) => findingRow(finding, `line ${finding.line} · ${finding.rule}`), 20),
    ),
  ];
}

/** Every document that has an edge, from those that depend on nothing outwards. */
export function wholeView({ items, report }: Model): Child {
  // Undeclared lines from the principles are drawn only once they have changed.
  const isDrawn = ({ up, down }: Item): boolean =>
    [...up, ...down].some(({ implicit, state }) => !implicit || state === "changed");
  const { connected = [], loose = [] } = Object.groupBy(
    items.values(),
    (item) => isDrawn(item) ? "connected" : "loose",
  );
  const roots = connected.filter(({ up }) => !up.length).sort((a, b) => b.down.length - a.down.length);
  const all = new Set<Item>();
  for (const start of [...roots, ...connected]) {
    const found = all.has(start) ? [] : [start];
    all.add(start);
    for (const next of found) {
      for (const below of dependents(next).filter(isDrawn)) if (all.size < all.add(below).size) found.push(below);
    }
  }
  return [
    h(
      "header",
      {},
      h("h2", { tabindex: -1 }, "The whole graph"),
      h(
        "p",
        {},
        all.size ? "Open a document to see only what is upstream and downstream of it." : [
          items.size
            ? `None of the ${documents(items.size)} depends on another. `
            : ["There is nothing in ", name(report.root), " yet. "],
          h("code", {}, "helix new"),
          " starts a document with its id and dependencies filled in.",
        ],
      ),
    ),
    all.size && graphPanel({ all: [...all] }),
    listPanel("Not in the graph: no declared dependency joins them to another", loose),
  ];
}
