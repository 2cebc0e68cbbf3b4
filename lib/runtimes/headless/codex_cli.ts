import { findRuntime } from "../runtimes.ts";
import { type Driver, flag, items, type Json } from "./driver.ts";
import { type AgentEvent, failureOf, said, type ToolCall } from "./transcript.ts";

const STATUSES: Record<string, ToolCall["status"]> = { in_progress: "running", completed: "done", declined: "denied" };

/** The command that the model wrote, without the shell call that Codex wraps around it. */
function innerCommand(command: string): string {
  return command.replace(/^\S*sh -l?c (['"]?)(.*)\1$/s, "$2");
}

function readItem(item: Json): AgentEvent[] {
  const { id, type: tool } = item;
  if (tool === "agent_message") return said(item.text);
  if (["reasoning", "error", "todo_list"].includes(tool)) return [];
  const call = {
    tool,
    command: item.command && innerCommand(item.command),
    writes: items(item.changes).map(({ path }) => path),
    status: STATUSES[item.status ?? "completed"] ?? "failed",
    output: item.aggregated_output ?? "",
  };
  return [{ kind: "call", id, call }];
}

export const codexCli: Driver = {
  ...findRuntime("codex-cli"),
  installHelp: 'Install it with "npm install -g @openai/codex"',
  loginHelp: 'Run "codex login", or set CODEX_API_KEY',
  ownCaps: [],
  output: "lines",

  // Codex has no list of allowed commands. Its sandbox limits what any command can reach instead.
  args({ permission, resume, model }) {
    return [
      "exec",
      "--json",
      "--skip-git-repo-check",
      // A login shell may reset PATH, and lose helix.
      "--config=allow_login_shell=false",
      ...flag("sandbox", permission.write ? "workspace-write" : "read-only"),
      ...flag("model", model),
      ...(resume ? ["resume", resume] : []),
      "-",
    ];
  },

  read(record) {
    if (record.type === "thread.started") return [{ kind: "conversation", id: record.thread_id }];
    if (record.type === "item.completed") return readItem(record.item);
    if (record.type === "item.started") return readItem(record.item).filter(({ kind }) => kind === "call");
    if (record.type === "turn.failed") return [{ kind: "end", failure: failureOf(record.error?.message) }];
    if (record.type !== "turn.completed") return [];
    const usage = { inputTokens: record.usage?.input_tokens, outputTokens: record.usage?.output_tokens };
    return [{ kind: "usage", usage }, { kind: "end" }];
  },

  // A refused edit, or a call that a hook refuses, is only logged. A command that the sandbox stops leaves no trace.
  readStderr(line) {
    const output = /\berror=(.*\b(?:blocked by|rejected|approval)\b.*)/.exec(line)?.[1];
    return output ? [{ kind: "call", id: line, call: { tool: "unknown", status: "denied", output } }] : [];
  },
};
