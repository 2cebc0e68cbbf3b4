import { HelixError } from "./errors.ts";
import { type Rule, RULES, type Severity } from "./rules.ts";
import { compareText } from "./text.ts";

/** One thing that is wrong, where, and how to fix it. Paths are relative to the project. */
export interface Finding {
  rule: string;
  severity: Severity;
  path: string;
  line: number;
  message: string;
  help: string;
}

/** A finding at its rule's default severity. */
export function finding(rule: Rule, path: string, line: number, message: string, help: string): Finding {
  return { rule, severity: RULES[rule][0], path, line, message, help };
}

/** A located error as a finding, so that a run can go on past a bad file. Rethrows any other error. */
export function findingFromError(rule: Rule, path: string, error: unknown): Finding {
  if (!(error instanceof HelixError)) throw error;
  return finding(rule, path, error.details.line ?? 1, error.message, error.details.help ?? "Repair the file");
}

/** Orders findings by path, line and rule. */
export function compareFindings(a: Finding, b: Finding): number {
  return compareText(a.path, b.path) || a.line - b.line || compareText(a.rule, b.rule);
}
