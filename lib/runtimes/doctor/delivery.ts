// What will the hook have to send?
import { assessPrinciples } from "../../principles/assess.ts";
import { preamble } from "../../principles/preamble.ts";
import { resolvePrinciples } from "../../principles/resolve.ts";
import { MARKER_FILE } from "../../project/marker.ts";
import type { Project, Workspace } from "../../project/project.ts";
import { HOOK_TEXT_LIMIT } from "../hooks/deliver.ts";
import { attempt, type Check, fault, ok, warning } from "./check.ts";

function checkPrinciples(workspace: Workspace): Check[] {
  const active = resolvePrinciples(workspace);
  const { length } = preamble(workspace, active).trim();
  const { flow, flows } = workspace;
  const which = active.source === "project" ? `the principles in ${active.path}` : "the default principles";
  const checks = [ok(`Agents get ${which}${flows.length > 1 ? ` in the flow "${flow.id}"` : ""}`)];
  for (const { rule, severity, path, line, message, help } of assessPrinciples(workspace, active).findings) {
    if (rule !== "principles-empty" && severity !== "error") continue;
    checks.push((severity === "error" ? fault : warning)(`${path}:${line}: ${message}`, help));
  }
  if (length <= HOOK_TEXT_LIMIT) return checks;
  const [size, limit] = [length, HOOK_TEXT_LIMIT].map((number) => number.toLocaleString("en"));
  const message =
    `The principles come to ${size} characters and a hook can send ${limit}, so it abridges them to titles`;
  return [...checks, warning(message, `Shorten ${active.path}. Each mode's prompt still has the whole text`)];
}

export function checkDelivery(project: Project): Check[] {
  if (!project.active) return [warning("This is no HELIX project, so the hooks do nothing here", 'Run "helix init"')];
  if (project.marker.injection === "none") {
    return [warning(`${MARKER_FILE} says "injection: none", so agents get no principles`, "Remove that to send them")];
  }
  return project.flows.flatMap((flow) => attempt(() => checkPrinciples({ ...project, flow })));
}
