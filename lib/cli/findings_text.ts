import type { Finding } from "../base/findings.ts";
import { printWarning, style } from "./output.ts";

const PAINT = { error: style.red, warning: style.yellow, note: style.cyan } as const;

/** A finding's first line: severity, rule and message. */
export function headline({ severity, rule, message }: Finding): string {
  return `${PAINT[severity](`${severity}[${rule}]`)}: ${style.bold(message)}`;
}

/** One finding with its place and fix, and the source line if it is given. */
export function formatFinding(finding: Finding, source?: string): string {
  const gutter = " ".repeat(String(finding.line).length);
  const lines = [headline(finding), `${gutter}${style.dim("-->")} ${finding.path}:${finding.line}`];
  if (source?.trim()) {
    const excerpt = source.length > 160 ? `${source.slice(0, 160)}…` : source;
    lines.push(`${style.dim(`${finding.line} |`)} ${excerpt.trimEnd()}`);
  }
  return [...lines, `${style.cyan("help")}: ${finding.help}`].join("\n");
}

/** Warns of files that could not be read in full, for commands whose answer would otherwise be silently incomplete. */
export function warnOfUnread(findings: Finding[]): void {
  for (const { path, line, message } of findings.filter(({ severity }) => severity === "error")) {
    printWarning(`${path}:${line}: ${message}`);
  }
}
