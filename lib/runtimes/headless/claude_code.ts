import { findRuntime } from "../runtimes.ts";
import { allowedCommands, type Driver, flag, items, type Json } from "./driver.ts";
import { type AgentEvent, type Failure, failureOf, said } from "./transcript.ts";

const EDIT_TOOLS = ["Write", "Edit", "NotebookEdit"];

function readBlock(block: Json): AgentEvent[] {
  if (block.type === "text") return said(block.text);
  if (block.type !== "tool_use") return [];
  const { id, name: tool, input } = block;
  const path = input?.file_path ?? input?.notebook_path;
  const call = {
    tool,
    command: input?.command,
    skill: input?.skill,
    reads: tool === "Read" ? path : undefined,
    writes: EDIT_TOOLS.includes(tool) && path ? [path] : [],
  };
  return [{ kind: "call", id, call }];
}

function readToolResult({ type, tool_use_id: id, is_error, content }: Json): AgentEvent[] {
  if (type !== "tool_result") return [];
  const output = typeof content === "string" ? content : items(content).map((part) => part.text ?? "").join("\n");
  return [{ kind: "result", id, status: is_error ? "failed" : "done", output }];
}

function readFailure({ subtype, is_error, result, errors }: Json): Failure | undefined {
  if (subtype === "error_max_turns") return { kind: "turn-cap", message: "" };
  if (subtype === "error_max_budget_usd") return { kind: "cost-cap", message: "" };
  return is_error ? failureOf(result ?? items(errors).join("\n")) : undefined;
}

function readEnd(record: Json): AgentEvent[] {
  const { input_tokens = 0, cache_read_input_tokens = 0, cache_creation_input_tokens = 0 } = record.usage ?? {};
  const inputTokens = input_tokens + cache_read_input_tokens + cache_creation_input_tokens;
  const denials = items(record.permission_denials);
  return [
    ...denials.map(({ tool_use_id }): AgentEvent => ({ kind: "result", id: tool_use_id, status: "denied" })),
    {
      kind: "usage",
      usage: { inputTokens, outputTokens: record.usage?.output_tokens, costUsd: record.total_cost_usd },
    },
    { kind: "end", failure: readFailure(record) },
  ];
}

export const claudeCode: Driver = {
  ...findRuntime("claude-code"),
  installHelp: 'Install it with "npm install -g @anthropic-ai/claude-code"',
  loginHelp: 'Run "claude auth login", or set ANTHROPIC_API_KEY',
  ownCaps: ["turns", "cost"],
  output: "lines",

  args({ permission: { write, shell }, caps, resume, model }) {
    const commands = shell === "any" ? ["Bash"] : allowedCommands(shell).map((command) => `Bash(${command} *)`);
    return [
      "--print",
      "--output-format=stream-json",
      "--verbose",
      ...flag("permission-mode", write ? "acceptEdits" : "dontAsk"),
      ...flag("allowedTools", commands.join(",")),
      ...flag("max-turns", caps.turns),
      ...flag("max-budget-usd", caps.costUsd),
      ...flag("resume", resume),
      ...flag("model", model),
    ];
  },

  read(record) {
    const blocks = items(record.message?.content);
    if (record.type === "system" && record.subtype === "init") return [{ kind: "conversation", id: record.session_id }];
    // An error from the API is dressed as a message from the model.
    if (record.type === "assistant") return record.message?.model === "<synthetic>" ? [] : blocks.flatMap(readBlock);
    if (record.type === "user") return blocks.flatMap(readToolResult);
    return record.type === "result" ? readEnd(record) : [];
  },
};
