import { resolve } from "node:path";
import type { Environment } from "../runtimes.ts";

/** One call of the hook, whichever runtime made it and however that spells things. */
export interface HookCall {
  /** Names the settings file that the hook came from. */
  origin: string;
  /** Whether the caller may be Copilot, which reads other runtimes' files and wants text in a form of its own. */
  mayBeCopilot: boolean;
  /** The absolute folder that the agent works in. */
  cwd: string;
  env: Environment;
  conversation?: string;
  /** The subagent within the conversation; "" for the main agent. */
  agent: string;
  /** Why a conversation starts, such as `resume` or `compact`. */
  source?: string;
  tool: string;
  /** The tool's arguments. A free-form tool's text is under `input`. */
  input: Record<string, unknown>;
}

/** The first of some values that is text. */
export function firstText(...values: unknown[]): string | undefined {
  return values.find((value) => typeof value === "string" && value) as string | undefined;
}

/** A map, or JSON that holds one. Anything else is taken as the text of a free-form tool. */
export function asMap(value: unknown): Record<string, unknown> {
  if (typeof value !== "string") return Object(value);
  try {
    return Object(JSON.parse(value));
  } catch {
    return { input: value };
  }
}

/** Reads what a runtime sent. What is missing or malformed is left out, since a hook has no one to complain to. */
export function readCall(payload: string, origin: string, cwd: string, env: Environment): HookCall {
  const event = asMap(payload.trim());
  return {
    origin,
    // Codex runs a plugin's hooks too, and only Copilot's events have a time.
    mayBeCopilot: origin === "plugin" ? "timestamp" in event : !/^(codex|gemini)-/.test(origin),
    cwd: resolve(cwd, firstText(event.cwd) ?? "."),
    env,
    conversation: firstText(event.session_id, event.sessionId),
    agent: firstText(event.agent_id) ?? "",
    source: firstText(event.source),
    tool: firstText(event.tool_name, event.toolName) ?? "",
    input: asMap(event.tool_input ?? event.toolArgs),
  };
}
