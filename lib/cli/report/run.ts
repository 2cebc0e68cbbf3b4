import { resolve } from "node:path";
import { count } from "../../base/text.ts";
import type { Context } from "../context.ts";
import { print, printJson } from "../output.ts";
import { tally } from "../verify/text.ts";
import { gatherReport } from "./data.ts";
import { readScenarioResults } from "./scenarios.ts";

interface Options {
  out?: string;
  scenarios?: string;
  json?: boolean;
}

/** `helix report`. */
export async function runReport(context: Context, { out, scenarios, json }: Options): Promise<void> {
  const workspace = context.workspace();
  const results = scenarios === undefined ? null : readScenarioResults(resolve(context.cwd, scenarios), scenarios);
  const report = await gatherReport(workspace, results);
  if (json && out === undefined) return printJson(report);
  // JSON alone has no use for the page's script.
  const path = (await import("./save.ts")).savePage(workspace, report, out);
  if (json) return printJson(report);
  const stale = report.documents.filter(({ stale }) => stale).length;
  print(`${count(report.documents.length, "document")}, ${stale} stale. ${tally(report.findings)}.`);
  print(`Wrote ${path}. Open it in a browser.`);
}
