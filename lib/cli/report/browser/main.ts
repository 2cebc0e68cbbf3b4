// The report's script. It draws the view that the address names, from the JSON in the page.
import type { Report } from "../shape.ts";
import { causeView } from "./cause_view.ts";
import { documentView, wholeView } from "./document_view.ts";
import { badge, button, type Child, h, name } from "./dom.ts";
import { findingsView } from "./findings_view.ts";
import { address } from "./links.ts";
import { buildModel, isStale } from "./model.ts";
import { principlesView } from "./principles_view.ts";
import { scenariosView } from "./scenarios_view.ts";
import { sidebar } from "./sidebar.ts";

const report: Report = JSON.parse(document.getElementById("data")!.textContent!);
const model = buildModel(report);

/** A tab's badge: how many things are wrong, or nothing. */
const trouble = (amount: number, text: string, style: string): Child =>
  amount && badge(`${amount} ${text}`.trim(), style);

const worst = ["error", "warning"].find((level) => report.findings.some(({ severity }) => severity === level));
const openTensions = report.principles?.tensions.filter(({ resolved }) => !resolved).length ?? 0;
const TABS = [
  {
    id: "documents",
    label: ["Documents", trouble([...model.items.values()].filter(isStale).length, "stale", "warning")],
  },
  { id: "findings", label: ["Findings", trouble(report.findings.length, "", worst ?? "note")], view: findingsView },
  {
    id: "principles",
    label: ["Principles", trouble(openTensions, openTensions === 1 ? "tension" : "tensions", "warning")],
    view: principlesView,
  },
  ...report.scenarios
    ? [{
      id: "scenarios",
      label: [
        "Scenarios",
        trouble(report.scenarios.filter(({ result }) => result === "fail").length, "failed", "fail"),
      ],
      view: scenariosView,
    }]
    : [],
];

/** The view that the address names, and its own address. Anything unknown leads to the first cause. */
function resolveView(): { tab: string; here: string; content(): Child } {
  const asked = new URLSearchParams(location.hash.slice(1));
  const tab = TABS.find(({ id }) => asked.has(id));
  if (tab?.view) return { tab: tab.id, here: address(tab.id), content: () => tab.view(model) };
  const item = model.items.get(asked.get("document") ?? "");
  if (item) return { tab: "documents", here: address("document", item.name), content: () => documentView(model, item) };
  const cause = report.causes[Number(asked.get("cause")) - 1] ?? report.causes[0];
  if (!cause || asked.has("graph")) {
    return {
      tab: "documents",
      here: address("graph"),
      content: () => wholeView(model),
    };
  }
  return {
    tab: "documents",
    here: address("cause", report.causes.indexOf(cause) + 1),
    content: () => causeView(model, cause),
  };
}

const aside = sidebar(model);
const main = h("main");
const nav = h("nav", {}, TABS.map(({ id, label }) => h("a", { href: address(id) }, label)));
const focusView = (): void => main.querySelector("h2")!.focus();

function show(): void {
  const wasInGraph = document.activeElement?.matches(".box");
  const { tab, here, content } = resolveView();
  aside.hidden = tab !== "documents";
  // Only now is the width known that a graph has to fit.
  main.replaceChildren(h("div", { class: `view ${tab}` }, content()));
  main.scrollTop = 0;
  for (const link of [...nav.querySelectorAll("a"), ...aside.querySelectorAll("a")]) {
    link.ariaCurrent = link.hash === here || link.hash === address(tab) ? "page" : null;
  }
  if (wasInGraph) main.querySelector<HTMLElement>(".box")?.focus({ preventScroll: true });
}

function switchTheme(): void {
  const { style } = document.documentElement;
  const dark = style.colorScheme ? style.colorScheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  style.colorScheme = dark ? "light" : "dark";
}

document.title = `${report.project}: helix report`;
document.body.append(
  h(
    "header",
    {},
    button("Skip to the content", focusView, { class: "skip-link" }),
    h("h1", {}, h("span", {}, "helix"), " ", name(report.project)),
    nav,
    h("p", { class: "quiet" }, name(report.root), ` · ${report.date}`),
    button("◐", switchTheme, { "aria-label": "Switch between light and dark", title: "Light or dark" }),
  ),
  aside,
  main,
);
show();
addEventListener("hashchange", () => {
  show();
  if (!document.activeElement?.matches(".box, nav a")) focusView();
});
addEventListener("keydown", (event) => {
  const search = [...document.querySelectorAll("input")].find((input) => input.checkVisibility());
  if (event.key !== "/" || event.ctrlKey || event.metaKey || !search || event.target === search) return;
  event.preventDefault();
  search.focus();
  search.select();
});
