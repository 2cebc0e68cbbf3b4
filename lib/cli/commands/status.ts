import { readStatus, type Status } from "../../modes/status.ts";
import { itemsIn } from "../../modes/work/queue.ts";
import type { Context } from "../context.ts";
import { columns, print, printJson, printWarning, style } from "../output.ts";
import { tally } from "../verify/text.ts";

const MOST_ITEMS = 5;
const STATES = [["in-progress", "In progress"], ["ready", "Ready"], ["blocked", "Blocked"], [
  "held",
  "On hold",
]] as const;

function formatStatus({ activities, stale, findings, queue, next }: Status): string {
  const summary = columns([
    ["Documents", Object.entries(activities).map(([activity, amount]) => `${activity} ${amount}`).join(", ") || "none"],
    ["Stale", String(stale)],
    ["Findings", tally(findings)],
    ["Work", queue.source === "none" ? "no items" : `${queue.items.length} open, ${queue.done} done`],
  ]);
  const groups = STATES.flatMap(([state, title]) => {
    const items = itemsIn(queue, state);
    const rows = items.slice(0, MOST_ITEMS).map((
      { id, title, reason },
    ) => [id, reason ? `${title} ${style.dim(`(${reason})`)}` : title]);
    const rest = items.length > MOST_ITEMS ? `\n  ${items.length - MOST_ITEMS} more: helix status --json` : "";
    return items.length ? `${style.bold(`${title} (${items.length})`)}\n${columns(rows, "  ")}${rest}` : [];
  });
  return [summary, ...groups, `Next: ${style.bold(`helix ${next.mode}`)}, because ${next.reason}.`].join("\n\n");
}

export function register(context: Context): void {
  context.command("status", "Show where the project stands and what to do next", [
    "helix status",
    "helix status --json",
  ])
    .option("--json", "print JSON")
    .action((options: { json?: boolean }) => {
      const status = readStatus(context.workspace());
      const { queue, findings, ...rest } = status;
      for (const problem of queue.problems) printWarning(problem);
      if (!options.json) return print(formatStatus(status));
      const amount = (wanted: string): number => findings.filter(({ severity }) => severity === wanted).length;
      const [inProgress, ready, blocked, held] = STATES.map(([state]) => itemsIn(queue, state));
      printJson({
        ...rest,
        findings: { errors: amount("error"), warnings: amount("warning"), notes: amount("note") },
        work: { source: queue.source, done: queue.done, ready, inProgress, blocked, held },
      });
    });
}
