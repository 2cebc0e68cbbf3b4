import { preamble } from "../../principles/preamble.ts";
import { resolvePrinciples } from "../../principles/resolve.ts";
import type { Workspace } from "../../project/project.ts";
import { print, printJson, printWarning } from "../output.ts";

/** Prints the principles exactly as an agent gets them. */
export function printPreamble(workspace: Workspace, json = false): void {
  const active = resolvePrinciples(workspace);
  const { source, path, findings } = active;
  const text = preamble(workspace, active).trimEnd();
  if (json) return printJson({ source, path, preamble: text, findings });
  for (const { path, message, help } of findings) printWarning(`${path}: ${message}. ${help}`);
  print(text);
}
