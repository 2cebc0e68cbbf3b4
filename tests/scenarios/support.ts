// What the tests of scenarios share.
import { findScenario, loadScenarios } from "../../lib/scenarios/format/scenario.ts";
import { bundledSources } from "../../lib/scenarios/format/sources.ts";
import { folder, read, ROOT } from "../support.ts";

export const SCENARIOS = loadScenarios(bundledSources);

export function scenario(name) {
  return findScenario(SCENARIOS, name);
}

/** The scenario that the manual shows. */
export const EXAMPLE = /```yaml\n([^]*?)```/.exec(read(ROOT, "docs/scenarios.md"))[1];

/** A folder of scenarios that holds the manual's, with one text replaced, and other files. */
export function exampleFolder(from = "", to = "", others = {}) {
  if (!EXAMPLE.includes(from)) throw new Error(`The example has no "${from}"`);
  return folder({ "pricing.yml": EXAMPLE.replace(from, () => to), ...others });
}

/** Each result as `name runtime verdict`, where a skip's verdict is its label. */
export function verdicts({ results }) {
  return results.map(({ name, runtime, result, skip }) => `${name} ${runtime} ${skip ?? result}`);
}

/** The names of a result's failed checks. */
export function failedChecks({ checks }) {
  return checks.filter(({ pass }) => !pass).map(({ name }) => name);
}
