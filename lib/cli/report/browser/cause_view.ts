import type { Cause } from "../shape.ts";
import { diffPanel } from "./diff.ts";
import { badge, type Child, documents, h, name } from "./dom.ts";
import { graphPanel } from "./graph.ts";
import { address, itemList } from "./links.ts";
import { type Item, type Model, reachOf } from "./model.ts";

/** How many of its documents a cause's card names. */
const NAMED = 6;

function headline({ kind, source = "" }: Cause): Child {
  return kind === "unreviewed" ? "Never reviewed" : [name(source), kind === "changed" ? " changed" : " is missing"];
}

function size({ change }: Cause): Child {
  if (change?.cosmetic) return badge("cosmetic", "pass");
  return change && change.added + change.removed &&
    h("span", { class: "size" }, h("ins", {}, `+${change.added}`), " ", h("del", {}, `−${change.removed}`));
}

/** A cause in brief, as a link to its view. */
export function causeCard(model: Model, cause: Cause): HTMLElement {
  const { direct, further } = reachOf(model, cause);
  return h(
    "a",
    { class: `cause ${cause.kind}`, href: address("cause", model.report.causes.indexOf(cause) + 1) },
    h("strong", {}, h("span", {}, headline(cause)), size(cause)),
    h(
      "span",
      { class: "quiet" },
      `${direct.length} stale`,
      further.length && `, ${further.length} more downstream`,
    ),
    h(
      "span",
      { class: "names" },
      direct.slice(0, NAMED).map((item) => name(item.name)),
      direct.length > NAMED && h("span", {}, `+${direct.length - NAMED}`),
    ),
  );
}

function advice({ kind, change }: Cause): Child {
  const stamp = h("code", {}, "helix stamp ID");
  if (kind === "missing") return "No document has this id. Correct the dependency, or add the document.";
  if (kind === "unreviewed") {
    return ["No review is recorded against something that they depend on. Check each, then run ", stamp, "."];
  }
  if (change?.cosmetic) {
    return ["Only ticks and white space differ, so ", h("code", {}, "helix stamp --cosmetic"), " clears it."];
  }
  return [
    "Review each against the change, then run ",
    stamp,
    ".",
    !change && " There is no diff: git lacks the version reviewed.",
  ];
}

/** A titled list of documents, or nothing when there are none. */
export function listPanel(title: string, items: Item[]): Child {
  return items.length &&
    h("section", { class: "card" }, h("header", {}, h("h3", {}, title, badge(items.length))), itemList(items, 20));
}

/** One cause: what changed, and all that it reaches. */
export function causeView(model: Model, cause: Cause): Child {
  const { source, direct, further } = reachOf(model, cause);
  const near = [...new Set(source ? [source, ...direct] : direct)];
  return [
    h(
      "header",
      {},
      h(
        "h2",
        { tabindex: -1 },
        headline(cause),
        source ? ", which made " : ": ",
        documents(direct.length),
        source && " stale",
      ),
      source?.document &&
        h("p", { class: "quiet" }, h("a", { href: address("document", source.name) }, source.document.path)),
      h("p", {}, advice(cause)),
    ),
    cause.change && diffPanel(cause.change),
    graphPanel({ centre: source, near, all: [...near, ...further] }),
    h(
      "div",
      { class: "pair" },
      listPanel("Stale because of this", direct),
      listPanel("Stale downstream of those", further),
    ),
  ];
}
