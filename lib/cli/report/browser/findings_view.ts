import type { Finding } from "../../../base/findings.ts";
import { type Rule, RULES, type Severity } from "../../../base/rules.ts";
import { count } from "../../../base/text.ts";
import { badge, type Child, choice, fold, h, name, pagedList, prose, searchBox } from "./dom.ts";
import { address } from "./links.ts";
import type { Model } from "./model.ts";

const SEVERITIES: Severity[] = ["error", "warning", "note"];
/** Up to this many findings are all shown at once. */
const FEW = 20;

export function findingRow({ severity, message, help }: Finding, place: Child): Child {
  return [
    badge(severity, severity),
    h("div", {}, h("p", {}, message), h("p", { class: "quiet" }, help), h("p", { class: "place" }, place)),
  ];
}

function byRule({ byPath }: Model, findings: Finding[]): HTMLElement[] {
  const row = (finding: Finding): Child => {
    const [item, place] = [byPath.get(finding.path), name(`${finding.path}:${finding.line}`)];
    return findingRow(finding, item ? h("a", { href: address("document", item.name) }, place) : place);
  };
  return SEVERITIES.flatMap((severity) =>
    [...Map.groupBy(findings.filter((finding) => finding.severity === severity), ({ rule }) => rule)]
      .sort(([, a], [, b]) => b.length - a.length)
      .map(([rule, group]) => {
        const meaning = h("span", { class: "quiet" }, prose(RULES[rule as Rule][1]));
        const summary = [badge(group.length, severity), h("strong", {}, rule), meaning];
        const open = severity === "error" || findings.length <= FEW;
        return h("section", { class: "card" }, fold(summary, open, () => pagedList("rows", group, row, FEW)));
      })
  );
}

/** What `helix verify` finds, by rule, with a filter. */
export function findingsView(model: Model): Child {
  const { findings, baselined } = model.report;
  const header = h(
    "header",
    {},
    h("h2", { tabindex: -1 }, findings.length ? count(findings.length, "finding") : "No findings"),
    h(
      "p",
      { class: "quiet" },
      "From ",
      h("code", {}, "helix verify"),
      ".",
      baselined && ` The baseline accepts ${baselined} more.`,
    ),
  );
  if (!findings.length) return header;
  const [status, results] = [h("p", { class: "quiet", role: "status" }), h("div", { class: "stack" })];
  const levels = [findings, ...SEVERITIES.map((wanted) => findings.filter(({ severity }) => severity === wanted))];
  const labels = ["All", ...SEVERITIES.map((severity, index) => count(levels[index + 1].length, severity))];
  let level = findings;
  let matches = (_text: string): boolean => true;
  const update = (): void => {
    const shown = level.filter(({ rule, path, message }) => matches(`${rule} ${path} ${message}`));
    status.textContent = shown.length < findings.length ? `${shown.length} shown` : "";
    results.replaceChildren(...byRule(model, shown));
  };
  update();
  const filters = [
    searchBox("Filter by rule, path or message", (test) => (matches = test, update())),
    choice("Severity", labels, 0, (index) => (level = levels[index], update())),
  ];
  return [header, h("div", { class: "filters" }, filters, status), results];
}
