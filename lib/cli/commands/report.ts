import type { Context } from "../context.ts";

export function register(context: Context): void {
  context.command("report", "Write a page that shows what is stale and why, the findings and the principles", [
    "helix report",
    "helix report --out build/helix.html --scenarios results.json",
  ])
    .option("--out <file>", "where to write it (default: helix-report.html at the top of the project)")
    .option("--scenarios <file>", 'include the results that "helix scenarios run --json" printed')
    .option("--json", "print the page's data, and write the page only if --out is given")
    .action(async (options) => (await import("../report/run.ts")).runReport(context, options));
}
