import type { Finding } from "../base/findings.ts";
import type { Workspace } from "../project/project.ts";
import type { ActivePrinciples } from "./resolve.ts";

/** What is wrong with the principles in force. */
export function assessPrinciples(_workspace: Workspace, active: ActivePrinciples): { findings: Finding[] } {
  return { findings: active.findings };
}
