import type { HookCall } from "./call.ts";
import { EVENT_NAMES } from "./config.ts";

/** What to print for an event, in the form that its caller reads; undefined for nothing. */
export async function respond(event: string | undefined, call: HookCall): Promise<object | undefined> {
  if (event === "guard") {
    const reason = await (await import("./guard.ts")).denial(call);
    if (!reason) return undefined;
    const verdict = { permissionDecision: "deny", permissionDecisionReason: reason };
    // Only the hooks in Copilot's own format take the verdict unwrapped.
    if (call.origin.startsWith("copilot-")) return verdict;
    return { hookSpecificOutput: { hookEventName: EVENT_NAMES.guard, ...verdict } };
  }
  if (event !== "start" && event !== "subagent") return undefined;
  const additionalContext = await (await import("./deliver.ts")).delivery(call, event);
  if (!additionalContext) return undefined;
  const nested = { hookSpecificOutput: { hookEventName: EVENT_NAMES[event], additionalContext } };
  // Copilot reads only the outer key, and Codex ignores a reply that has it.
  return call.mayBeCopilot ? { ...nested, additionalContext } : nested;
}
