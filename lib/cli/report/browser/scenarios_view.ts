import { MEANING } from "../../scenarios/meaning.ts";
import type { ScenarioResult } from "../scenarios.ts";
import { badge, type Child, h, name, pagedList } from "./dom.ts";
import type { Model } from "./model.ts";

const columnOf = ({ runtime, tier }: ScenarioResult): string => JSON.stringify([runtime, tier]);

function table(results: ScenarioResult[]): HTMLElement {
  const columns = [...Map.groupBy(results, columnOf)];
  const heads = columns.map(([, [{ runtime, tier }]]) => h("th", { scope: "col" }, runtime, h("small", {}, tier)));
  const rows = [...Map.groupBy(results, ({ scenario }) => scenario)].map(([scenario, row]) => {
    const cells = Map.groupBy(row, columnOf);
    const outcome = ({ result, skip }: ScenarioResult): Child => [badge(result, result), skip && h("small", {}, skip)];
    return h(
      "tr",
      {},
      h("th", { scope: "row" }, scenario, " ", h("span", { class: "quiet" }, row[0].name)),
      columns.map(([key]) => h("td", {}, cells.get(key)?.map(outcome))),
    );
  });
  return h(
    "table",
    {},
    h("thead", {}, h("tr", {}, h("th", { scope: "col" }, "Scenario"), heads)),
    h("tbody", {}, rows),
  );
}

function failureRow({ scenario, runtime, tier, checks }: ScenarioResult): Child {
  const failed = checks.filter(({ pass }) => !pass)
    .map(({ name, problems }) => h("p", { class: "quiet" }, name, problems.length && `: ${problems.join("; ")}`));
  return [
    badge("fail", "fail"),
    h("div", {}, h("p", {}, h("strong", {}, name(scenario)), ` on ${runtime} (${tier})`), failed),
  ];
}

/** Scenarios against runtimes, with why each failure failed and what each tier proves. */
export function scenariosView({ report }: Model): Child {
  const results = report.scenarios ?? [];
  const { pass = [], fail = [], skip = [] } = Object.groupBy(results, ({ result }) => result);
  const tiers = Object.entries(MEANING).filter(([wanted]) => results.some(({ tier }) => tier === wanted));
  return [
    h(
      "header",
      {},
      h("h2", { tabindex: -1 }, `${pass.length} passed, ${fail.length} failed, ${skip.length} skipped`),
      tiers.map(([, meaning]) => h("p", { class: "quiet" }, meaning)),
    ),
    fail.length &&
    h("section", { class: "card" }, h("header", {}, h("h3", {}, "Failures")), pagedList("rows", fail, failureRow, 10)),
    results.length && h("section", { class: "card wide", tabindex: 0, "aria-label": "Results" }, table(results)),
  ];
}
