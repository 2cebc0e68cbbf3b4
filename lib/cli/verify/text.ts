import { join } from "node:path";
import { readText } from "../../base/files.ts";
import type { Finding } from "../../base/findings.ts";
import type { Severity } from "../../base/rules.ts";
import { count } from "../../base/text.ts";
import { formatFinding, headline } from "../findings_text.ts";
import { style } from "../output.ts";

/** How many findings of one rule are shown with their source, and how many more get a line each. */
const IN_FULL: Record<Severity, number> = { error: 10, warning: 3, note: 3 };
const IN_BRIEF: Record<Severity, number> = { error: 40, warning: 6, note: 3 };
/** Errors come last, where the eye is when the command ends. */
const SEVERITIES: Severity[] = ["note", "warning", "error"];

/** Joins the findings of one rule that share a line and a fix, such as a document's missing sections. */
function merge(findings: Finding[]): Finding[] {
  const merged: Finding[] = [];
  for (const next of findings) {
    const last = merged.at(-1);
    const lead = /^[^"]*"|^[^:]*: /.exec(next.message)?.[0].replace(/"$/, "");
    if (
      lead && last?.path === next.path && last.line === next.line && last.help === next.help &&
      last.message.startsWith(lead)
    ) {
      merged[merged.length - 1] = { ...last, message: `${last.message}, ${next.message.slice(lead.length)}` };
    } else merged.push(next);
  }
  return merged;
}

/** Returns the source line of a finding, reading each file once. */
function excerpts(dir: string): (finding: Finding) => string | undefined {
  let open = { path: "", lines: [] as string[] };
  return ({ path, line }) => {
    try {
      if (path !== open.path) open = { path, lines: readText(join(dir, path))?.split("\n") ?? [] };
      return open.lines[line - 1];
    } catch {
      // The finding itself says why the file cannot be read.
      return undefined;
    }
  };
}

function formatRule(
  findings: Finding[],
  excerpt: (finding: Finding) => string | undefined,
  everything: boolean,
): string[] {
  const [{ rule, severity }] = findings;
  const merged = merge(findings);
  const inFull = (finding: Finding): string => formatFinding(finding, excerpt(finding));
  if (everything || merged.length <= IN_FULL[severity]) return merged.map(inFull);
  const shown = severity === "error" ? IN_FULL.error : 1;
  const brief = merged.slice(shown, shown + IN_BRIEF[severity]);
  const files = new Set(findings.map(({ path }) => path)).size;
  const hidden = merged.length - shown - brief.length;
  const list = [
    headline({ ...findings[0], message: `${findings.length} in all, in ${count(files, "file")}` }),
    ...brief.map(({ path, line, message }) => `  ${style.dim(`${path}:${line}`)}  ${message}`),
    `  ${hidden ? `${hidden} more places. ` : ""}See each with its fix: helix verify --rule ${rule}`,
  ];
  return [...merged.slice(0, shown).map(inFull), list.join("\n")];
}

/** Findings for a person, grouped by rule. Unless `everything` is asked for, a long group is cut short. */
export function formatFindings(dir: string, findings: Finding[], everything: boolean): string[] {
  const excerpt = excerpts(dir);
  return SEVERITIES.flatMap((severity) => {
    const byRule = Map.groupBy(findings.filter((finding) => finding.severity === severity), ({ rule }) => rule);
    return [...byRule.values()].flatMap((group) => formatRule(group, excerpt, everything));
  });
}

/** "1 error, 2 warnings", or "No findings". */
export function tally(findings: Finding[]): string {
  const amounts = SEVERITIES.toReversed()
    .map((severity) => [findings.filter((finding) => finding.severity === severity).length, severity] as const);
  return amounts.filter(([amount]) => amount).map(([amount, name]) => count(amount, name)).join(", ") || "No findings";
}
