import { resolve } from "node:path";
import { count } from "../../base/text.ts";
import type { Context } from "../context.ts";
import { print, printJson } from "../output.ts";
import { gatherReport } from "../report/data.ts";
import { readScenarioResults } from "../report/scenarios.ts";
import { tally } from "../verify/text.ts";

interface Options {
  out?: string;
  scenarios?: string;
  json?: boolean;
}

async function report(context: Context, { out, scenarios, json }: Options): Promise<void> {
  const workspace = context.workspace();
  const results = scenarios === undefined ? null : readScenarioResults(resolve(context.cwd, scenarios), scenarios);
  const report = await gatherReport(workspace, results);
  if (json && out === undefined) return printJson(report);
  // The help page loads every command, and has no use for the page's script.
  const path = (await import("../report/save.ts")).savePage(workspace, report, out);
  if (json) return printJson(report);
  const stale = report.documents.filter(({ stale }) => stale).length;
  print(`${count(report.documents.length, "document")}, ${stale} stale. ${tally(report.findings)}.`);
  print(`Wrote ${path}. Open it in a browser.`);
}

export function register(context: Context): void {
  context.command("report", "Write a page that shows what is stale and why, the findings and the principles", [
    "helix report",
    "helix report --out build/helix.html --scenarios results.json",
  ])
    .option("--out <file>", "where to write it (default: helix-report.html at the top of the project)")
    .option("--scenarios <file>", 'include the results that "helix scenarios run --json" printed')
    .option("--json", "print the page's data, and write the page only if --out is given")
    .action((options: Options) => report(context, options));
}
