import { preamble } from "../principles/preamble.ts";
import { resolvePrinciples } from "../principles/resolve.ts";
import { forMode } from "../principles/selective.ts";
import type { Workspace } from "../project/project.ts";
import { briefing } from "./briefing.ts";
import type { Mode } from "./modes.ts";

/** A mode's whole prompt: the principles where it judges, its action and enforcers, what helix knows, and the request. */
export function assemblePrompt(workspace: Workspace, mode: Mode, request?: string): string {
  const { content } = workspace;
  const parts = [
    mode.principles ? preamble(workspace, forMode(workspace, resolvePrinciples(workspace), mode.name)) : "",
    content.read(`workflows/actions/${mode.name}.md`),
    ...mode.enforcers.map((activity) => content.read(`workflows/activities/${activity}/enforcer.md`)),
    briefing(workspace, mode, request),
    request ? `## Request\n\n${request}` : "",
  ];
  return parts.map((part) => part.trim()).filter(Boolean).join("\n\n");
}
