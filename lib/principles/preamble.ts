import type { Workspace } from "../project/project.ts";
import type { ActivePrinciples } from "./resolve.ts";

/** Text in the frame that tells an agent to apply it. */
export function framePreamble({ content }: Workspace, text: string): string {
  return content.read("workflows/preamble.md").replace("{{principles}}", () => text.trim());
}

/**
 * The principles as an agent gets them; empty when the marker turns injection off. Where the mode is known, narrow
 * them first with `forMode`, which is apart from this file so that full injection never loads the parser.
 */
export function preamble(workspace: Workspace, active: ActivePrinciples): string {
  return workspace.marker.injection === "none" ? "" : framePreamble(workspace, active.parts.body);
}
