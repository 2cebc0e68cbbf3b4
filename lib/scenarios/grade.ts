import type { Content } from "../project/content.ts";
import { orError } from "./checks/check.ts";
import type { Scenario } from "./format/scenario.ts";
import type { Outcome } from "./outcome.ts";
import { type CheckResult, checkResult } from "./result.ts";

/** Applies each of a scenario's checks to an outcome. */
export function grade({ checks }: Scenario, outcome: Outcome): CheckResult[] {
  return checks.map(({ name, problems }) => checkResult(name, orError(() => problems(outcome))));
}

/** Where a scenario's expectations name a section, type or mode that the content no longer has. */
export function driftOf({ checks }: Scenario, content: Content): string[] {
  return checks.flatMap(({ drift }) => orError(() => drift?.(content) ?? []));
}
