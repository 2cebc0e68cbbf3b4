import { count } from "../../../base/text.ts";
import type { ReportPrinciples } from "../shape.ts";
import { badge, type Child, h, name, pagedList, prose } from "./dom.ts";
import { address } from "./links.ts";
import type { Model } from "./model.ts";

function tensionRow({ a, b, scenario, resolved, resolution }: ReportPrinciples["tensions"][number]): Child {
  return [
    resolved ? badge("resolved", "pass") : badge("open", "warning"),
    h(
      "div",
      {},
      h("p", {}, h("strong", {}, name(a)), " and ", h("strong", {}, name(b))),
      h("p", { class: "quiet" }, scenario),
      resolution && h("p", {}, prose(resolution)),
    ),
  ];
}

function origin({ source, path, document }: ReportPrinciples): Child {
  if (source === "defaults") {
    return ["These are the defaults. ", h("code", {}, "helix frame"), " writes the project's own."];
  }
  return ["From ", document ? h("a", { href: address("document", document) }, path) : name(path), "."];
}

/** The principles in force, and the tensions between them. */
export function principlesView({ report }: Model): Child {
  const seeFindings = h("a", { href: address("findings") }, "The findings say why.");
  if (!report.principles) {
    return h("header", {}, h("h2", { tabindex: -1 }, "The principles cannot be read"), h("p", {}, seeFindings));
  }
  const { principles, tensions } = report.principles;
  return [
    h(
      "header",
      {},
      h("h2", { tabindex: -1 }, count(principles.length, "principle")),
      h("p", { class: "quiet" }, origin(report.principles)),
      !principles.length && h("p", {}, "None could be picked out, but agents still get the whole text. ", seeFindings),
    ),
    pagedList("principles", principles, ({ title, text }) => [h("h3", {}, title), h("p", {}, prose(text))]),
    h(
      "section",
      { class: "card" },
      h("header", {}, h("h3", {}, "Tensions", badge(tensions.length))),
      pagedList("rows", tensions.toSorted((a, b) => Number(a.resolved) - Number(b.resolved)), tensionRow),
      h(
        "footer",
        {},
        "helix knows only some opposed values, so there may be tensions that it did not find. ",
        tensions.some(({ resolved }) => !resolved) && ["Settle one with ", h("code", {}, "helix frame resolve"), "."],
      ),
    ),
  ];
}
