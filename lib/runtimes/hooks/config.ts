import type { HookFile } from "../runtimes.ts";

/** What a runtime calls helix for: a conversation starts, a subagent starts, or a tool is about to run. */
export type HookEvent = "start" | "subagent" | "guard";

interface Dialect {
  /** The runtime's name for each event that it has. */
  events: Partial<Record<HookEvent, string>>;
  /** The tools that can write a file. */
  tools?: string;
  /** More settings for the handlers that send text. */
  sending?: object;
}

/** The event names that Claude Code, Codex and Copilot all accept. */
export const EVENT_NAMES = { start: "SessionStart", subagent: "SubagentStart", guard: "PreToolUse" } as const;

const DIALECTS: Record<HookFile["dialect"], Dialect> = {
  claude: { events: EVENT_NAMES, tools: "Write|Edit|MultiEdit|Bash|PowerShell" },
  // Codex's own limit is 10,000 bytes, which text in most scripts reaches long before 10,000 characters.
  codex: { events: EVENT_NAMES, tools: "Write|Edit|Bash", sending: { additionalContextLimit: 10_000 } },
  copilot: {
    events: { start: "sessionStart", subagent: "subagentStart", guard: "preToolUse" },
    tools: "create|edit|apply_patch|bash|powershell",
  },
  gemini: { events: { start: "SessionStart" } },
};

/** One hook as a settings file lists it: `value` goes in the list `hooks.<name>`. */
export interface HookEntry {
  name: string;
  command: string;
  value: object;
}

/**
 * The hooks that belong in a file. A command means the same to sh and PowerShell, and succeeds even without helix,
 * since Copilot denies every tool whose hook fails. Changing one voids each user's approval of it in Codex.
 */
export function hookEntries({ origin, dialect }: Omit<HookFile, "path">): HookEntry[] {
  const { events, tools, sending } = DIALECTS[dialect];
  return Object.entries(events).map(([event, name]) => {
    const command = `helix hook ${event} --from ${origin} ; exit 0`;
    const matcher = event === "guard" ? { matcher: tools } : {};
    const value = dialect === "copilot"
      ? { ...matcher, type: "command", bash: command, powershell: command }
      : { ...matcher, hooks: [{ type: "command", command, ...(event === "guard" ? {} : sending) }] };
    return { name, command, value };
  });
}

/** The `hooks` map of a file that holds nothing but helix's hooks. */
export function hookTable(file: Omit<HookFile, "path">): Record<string, object[]> {
  return Object.fromEntries(hookEntries(file).map(({ name, value }) => [name, [value]]));
}
