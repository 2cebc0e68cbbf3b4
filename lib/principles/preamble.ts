import type { Workspace } from "../project/project.ts";
import type { ActivePrinciples } from "./resolve.ts";

/** Text in the frame that tells an agent to apply it. */
export function framePreamble({ content }: Workspace, text: string): string {
  return content.read("workflows/preamble.md").replace("{{principles}}", () => text.trim());
}

/** The principles as an agent gets them; empty when the marker turns injection off. */
export function preamble(workspace: Workspace, active: ActivePrinciples, _mode?: string): string {
  return workspace.marker.injection === "none" ? "" : framePreamble(workspace, active.parts.body);
}
