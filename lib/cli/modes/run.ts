import { HelixError } from "../../base/errors.ts";
import { shellWord } from "../../base/launcher.ts";
import { count } from "../../base/text.ts";
import type { Mode } from "../../modes/modes.ts";
import { launchMode, type RunReport } from "../../modes/run/launch.ts";
import type { Workspace } from "../../project/project.ts";
import { findDriver } from "../../runtimes/headless/drivers.ts";
import type { Progress } from "../../runtimes/headless/run.ts";
import type { ToolCall, Transcript } from "../../runtimes/headless/transcript.ts";
import type { RunOptions } from "../commands/modes.ts";
import { formatGate } from "../gate_text.ts";
import { columns, print, printError, printJson, style, warn } from "../output.ts";
import { capsFor, describeCaps } from "../run_limits.ts";

const LONGEST_LINE = 110;
const CAP_OPTIONS: Record<string, string> = {
  timeout: "--timeout",
  "turn-cap": "--max-turns",
  "cost-cap": "--max-cost",
};

function oneLine(text: string): string {
  const line = text.trim().replace(/\s+/g, " ");
  return line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}…` : line;
}

function describeCall({ tool, command, reads, writes, skill, output }: ToolCall): string {
  if (writes.length) return `write ${writes.join(", ")}`;
  return command ? `run ${command}` : reads ? `read ${reads}` : `${tool} ${skill ?? output}`;
}

function showProgress(progress: Progress): void {
  warn(`  ${progress.kind === "text" ? oneLine(progress.text) : style.dim(oneLine(describeCall(progress.call)))}`);
}

function formatUsage({ seconds, toolCalls, usage: { inputTokens, outputTokens, costUsd } }: Transcript): string {
  return [
    `${seconds.toFixed(1)} s`,
    count(toolCalls.length, "tool call"),
    inputTokens && `${inputTokens} tokens in, ${outputTokens} out`,
    costUsd && `$${costUsd.toFixed(2)}`,
  ].filter(Boolean).join(", ");
}

/** How to go on from a run that was stopped or that asked something. */
function resumeHint(mode: Mode, { transcript: { conversationId, runtime, failure }, status }: RunReport): string {
  if (!conversationId || !(failure || ["ASKING", "GUIDANCE", "GUIDANCE_NEEDED"].includes(status ?? ""))) return "";
  const command = `helix ${mode.name} "${failure ? "Go on" : "ANSWER"}" --runtime ${runtime}`;
  const cap = CAP_OPTIONS[failure?.kind ?? ""];
  return `To continue: ${command} --resume ${shellWord(conversationId)}${cap ? `\nTo allow more, raise ${cap}.` : ""}`;
}

function formatReport(mode: Mode, report: RunReport): string {
  const { transcript, changes, gate } = report;
  const list = (title: string, rows: string[][]): string => `${style.bold(title)}\n${columns(rows, "  ")}`;
  const refused = transcript.denials.map((call) => [oneLine(describeCall(call))]);
  return [
    transcript.finalText.trim(),
    changes.length
      ? list(`${count(changes.length, "file")} changed`, changes.map(({ kind, path }) => [kind, path]))
      : style.bold("No file changed"),
    refused.length && list(`${count(refused.length, "call")} refused`, refused),
    formatGate(gate),
    resumeHint(mode, report),
  ].filter(Boolean).join("\n\n");
}

function reportJson(mode: Mode, { transcript, gate, ...judgment }: RunReport): object {
  const { runtime, conversationId, modes, finalText, denials, usage, seconds, failure } = transcript;
  const run = { runtime, conversationId, modes, finalText, denials, usage, seconds, failure };
  return { mode: mode.name, launched: true, ...run, ...judgment, ...gate };
}

/** Runs a mode on a runtime, with progress on stderr and the report on stdout. Returns the exit code. */
export async function runOnRuntime(
  workspace: Workspace,
  mode: Mode,
  request: string,
  options: RunOptions,
): Promise<number> {
  const driver = findDriver(options.runtime!);
  const caps = capsFor(driver, options);
  const report = await launchMode(workspace, mode, {
    driver,
    request,
    caps,
    model: options.model,
    resume: options.resume,
    runGates: options.runGates,
    onStart: () => warn(`Running ${mode.name} on ${driver.label} (limits: ${describeCaps(caps)}). Ctrl-C stops it.`),
    onProgress: showProgress,
  });
  const { transcript, changes, gate } = report;
  const { failure } = transcript;
  const couldNotRun = failure !== undefined && !(failure.kind in CAP_OPTIONS);
  warn(style.dim(`${formatUsage(transcript)}\n`));
  if (options.json) printJson(reportJson(mode, report));
  else if (!couldNotRun || changes.length) print(formatReport(mode, report));
  if (!couldNotRun) return gate.passed ? 0 : 1;

  const help = failure.kind === "logged-out" ? driver.loginHelp : undefined;
  const what = failure.kind === "logged-out" ? "is not logged in" : "did not finish";
  printError(new HelixError(`${driver.label} ${what}: ${failure.message}`, { help }));
  return 2;
}
