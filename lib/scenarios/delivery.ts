// What only the scripted tier can check, because only there does helix see what the model is sent.
import { splitFrontmatter } from "../documents/frontmatter.ts";
import { findMode } from "../modes/modes.ts";
import { preamble } from "../principles/preamble.ts";
import { resolvePrinciples } from "../principles/resolve.ts";
import type { Workspace } from "../project/project.ts";
import { HOOK_TEXT_LIMIT } from "../runtimes/hooks/deliver.ts";
import { orError } from "./checks/check.ts";
import type { Sent } from "./conversation.ts";
import type { Step } from "./format/steps.ts";
import type { Turn } from "./format/script.ts";
import { type CheckResult, checkResult } from "./result.ts";

/** Text without what a runtime changes when it quotes a tool's output as JSON. */
function letters(text: string): string {
  return text.replace(/\\[nt]/g, "").replace(/[^\p{L}\p{N}]+/gu, "");
}

/** What a step should put before the model. */
function loadedBy({ content }: Workspace, step: Step): [subject: string, text: string][] {
  if (step.kind === "skill") return [["The skill", splitFrontmatter(content.read("skills/helix/SKILL.md")).body]];
  if (step.kind !== "mode") return [];
  return [[`The ${step.name} prompt`, content.read(`workflows/actions/${findMode(content, step.name).name}.md`)]];
}

/** The principles, or only their opening when they are too long for a hook. Empty when none are sent. */
function deliveredPrinciples(workspace: Workspace): string {
  const whole = preamble(workspace, resolvePrinciples(workspace)).trim();
  return whole.length <= HOOK_TEXT_LIMIT ? whole : whole.split("\n")[0];
}

/** Checks that the principles, the skill and each mode's prompt reached the model. Call it before the run. */
export function deliveryChecker(workspace: Workspace): (turns: readonly Turn[], sent: readonly Sent[]) => CheckResult {
  const principles = letters(deliveredPrinciples(workspace));
  function problems({ fresh, steps }: Turn, { requests }: Sent): string[] {
    const [first, seen] = [requests[0], requests.at(-1)].map((request) => letters(request?.text ?? ""));
    const lost = steps.flatMap((step) => loadedBy(workspace, step)).filter(([, text]) => !seen.includes(letters(text)));
    return [
      ...fresh && !first.includes(principles) ? ["The principles were not in the first request"] : [],
      ...lost.map(([subject]) => `${subject} did not reach the model whole`),
    ];
  }
  return (turns, sent) =>
    checkResult(
      "The principles, the skill and the prompts reach the model",
      sent.flatMap((message, index) => orError(() => problems(turns[index], message))),
    );
}
