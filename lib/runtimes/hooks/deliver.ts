import { HelixError } from "../../base/errors.ts";
import { preamble } from "../../principles/preamble.ts";
import { resolvePrinciples } from "../../principles/resolve.ts";
import { chooseFlow, findProjectLazily, flowsInScope, type Project, type Workspace } from "../../project/lookup.ts";
import { prose } from "../prose.ts";
import type { HookCall } from "./call.ts";
import { loadedMode, winsEvent } from "./conversation.ts";

/** The most characters that every runtime passes on whole. */
export const HOOK_TEXT_LIMIT = 9990;

/** The flow whose principles apply; undefined when that leaves several with different ones. */
function workspaceOf(project: Project): Workspace | undefined {
  const candidates = flowsInScope(project).map((flow) => ({ ...project, flow }));
  if (candidates.length === 1 || project.marker.defaults?.flow || project.marker.defaults?.methodology) {
    return chooseFlow(project);
  }
  return new Set(candidates.map((one) => resolvePrinciples(one).path)).size === 1 ? candidates[0] : undefined;
}

async function principlesText(project: Project, mode?: string): Promise<string> {
  const workspace = workspaceOf(project);
  if (!workspace) {
    const flows = flowsInScope(project).map(({ id, root }) => `- \`${id}\`, in \`${root}/\``).join("\n");
    return prose("hook-flows.md", { flows });
  }
  let active = resolvePrinciples(workspace);
  if (mode && project.marker.injection === "selective") {
    active = (await import("../../principles/selective.ts")).forMode(workspace, active, mode);
  }
  const whole = preamble(workspace, active).trim();
  if (whole.length <= HOOK_TEXT_LIMIT) return whole;
  return (await import("./abridge.ts")).abridgedPreamble(workspace, active, HOOK_TEXT_LIMIT);
}

/** What to put in the context of a conversation or subagent that is starting; "" for nothing. */
export async function delivery(call: HookCall, event: "start" | "subagent"): Promise<string> {
  const launched = call.env.HELIX_RUN || undefined;
  // A run that helix launched has the principles in its prompt, until that is summarised away.
  if (launched && event === "start" && call.source !== "compact") return "";
  let text: string;
  let project: Project | undefined;
  try {
    project = await findProjectLazily(call.cwd);
    if (!project.active || project.marker.injection === "none") return "";
    text = await principlesText(project, event === "subagent" ? loadedMode(call) ?? launched : launched);
  } catch (error) {
    if (!(error instanceof HelixError)) throw error;
    if (error.details.path === call.cwd) return "";
    // The reason may quote the file, which a link can put outside the project, so it stays out of this.
    text = prose("hook-unreadable.md");
  }
  return winsEvent(call, event, project?.dir) ? text : "";
}
