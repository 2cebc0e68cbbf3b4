import { join } from "node:path";
import { readText } from "../../base/files.ts";
import { patchedPaths } from "../patch.ts";
import { findRuntime } from "../runtimes.ts";
import { allowedCommands, type Driver, flag, type Json } from "./driver.ts";
import { type AgentEvent, failureOf, said } from "./transcript.ts";

const USAGE_FILE = "usage.json";

function readCall({ toolCallId: id, toolName: tool, arguments: input }: Json): AgentEvent {
  const edited = ["create", "edit"].includes(tool) && input?.path ? [input.path] : [];
  const call = {
    tool,
    command: input?.command,
    skill: input?.skill,
    reads: tool === "view" ? input?.path : undefined,
    writes: typeof input === "string" ? patchedPaths(input) : edited,
  };
  return { kind: "call", id, call };
}

function readResult({ toolCallId: id, success, result, error }: Json): AgentEvent {
  const status = success ? "done" : error?.code === "denied" ? "denied" : "failed";
  return { kind: "result", id, status, output: result?.content ?? error?.message };
}

export const copilotCli: Driver = {
  ...findRuntime("copilot-cli"),
  installHelp: 'Install it with "npm install -g @github/copilot"',
  loginHelp: 'Run "copilot login", or set COPILOT_GITHUB_TOKEN',
  ownCaps: [],
  output: "lines",

  args({ permission: { write, shell }, resume, model }, scratch) {
    const commands = shell === "any" ? ["shell"] : allowedCommands(shell).map((command) => `shell(${command}:*)`);
    // Its tool for new files makes no folders.
    const tools = write ? [...commands, "write", "shell(mkdir:*)"] : commands;
    return [
      "--output-format=json",
      "--no-ask-user",
      ...tools.flatMap((tool) => flag("allow-tool", tool)),
      ...flag("usage-output-file", join(scratch, USAGE_FILE)),
      ...flag("resume", resume),
      ...flag("model", model),
    ];
  },

  read({ type, data, sessionId, exitCode }) {
    if (type === "assistant.message") return said(data.content);
    if (type === "tool.execution_start") return [readCall(data)];
    if (type === "tool.execution_complete") return [readResult(data)];
    if (type === "session.error") return [{ kind: "end", failure: failureOf(data.message) }];
    if (type !== "result") return [];
    const conversation: AgentEvent = { kind: "conversation", id: sessionId };
    return exitCode === 0 ? [conversation, { kind: "end" }] : [conversation];
  },

  readScratch(scratch) {
    const models: Json[] = Object.values(JSON.parse(readText(join(scratch, USAGE_FILE)) ?? "{}").modelMetrics ?? {});
    const total = (key: string): number => models.reduce((sum, { usage }) => sum + (usage?.[key] ?? 0), 0);
    const usage = { inputTokens: total("inputTokens"), outputTokens: total("outputTokens") };
    return models.length ? [{ kind: "usage", usage }] : [];
  },
};
