import type { GateReport } from "../modes/gate.ts";
import { formatFinding } from "./findings_text.ts";
import { columns, style } from "./output.ts";

const MOST_FINDINGS = 10;

/** A gate's findings, each of its checks, and its verdict. */
export function formatGate({ passed, converged, checks, findings }: GateReport): string {
  const rows = checks.map(({ name, passed, skipped, detail }) => [
    skipped ? style.yellow("skip") : passed ? style.green("pass") : style.red("FAIL"),
    name,
    detail,
  ]);
  const rest = findings.length - MOST_FINDINGS;
  return [
    ...findings.slice(0, MOST_FINDINGS).map((finding) => formatFinding(finding)),
    ...rest > 0 ? [`${rest} more: helix verify`] : [],
    columns(rows),
    style.bold(converged ? "Converged" : passed ? "No check failed" : "The gate failed: not converged"),
  ].filter(Boolean).join("\n\n");
}
