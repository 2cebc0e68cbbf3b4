import { HelixError } from "../../base/errors.ts";
import { type ProcessResult, runProcess } from "../../base/process.ts";
import { findProgram } from "../../base/programs.ts";
import { count } from "../../base/text.ts";
import type { Caps, Driver, Invocation } from "./driver.ts";
import {
  type AgentEvent,
  type Failure,
  failureOf,
  type ToolCall,
  type Transcript,
  TranscriptBuilder,
} from "./transcript.ts";

/** Where and how a runtime's program starts. A sandbox has one ready. */
export interface Launch {
  env?: Record<string, string>;
  clearEnv?: boolean;
  /** Flags that approve hooks and trust the folder. Only a sandbox has any: a user's run never does. */
  trustArgs?: readonly string[];
}

/** What a caller can show while a run goes on. */
export type Progress = { kind: "text"; text: string } | { kind: "call"; call: ToolCall };

export interface AgentRun extends Invocation {
  /** Passed as data, so it may be of any length and start with anything. */
  prompt: string;
  launch?: Launch;
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

/** The driver's program on a PATH, helix's own by default. Throws, saying how to get it, when it is not there. */
export function requireProgram(driver: Driver, searchPath?: string): string {
  const program = findProgram(driver.program, searchPath);
  if (program) return program;
  throw new HelixError(`Cannot run ${driver.label}: "${driver.program}" is not on PATH`, { help: driver.installHelp });
}

/** Runtimes mix warnings into their JSON and change its shape, and neither is a reason to abandon a run. */
function leniently(read: () => void): void {
  try {
    read();
  } catch (error) {
    if (!(error instanceof SyntaxError || error instanceof TypeError)) throw error;
  }
}

function stopped(kind: Failure["kind"], caps: Caps): Failure | undefined {
  if (kind === "timeout") return { kind, message: `Stopped at the time limit of ${count(caps.seconds, "second")}` };
  if (kind === "turn-cap") return { kind, message: `Stopped at the limit of ${count(caps.turns, "turn")}` };
  if (kind === "cost-cap") return { kind, message: `Stopped at the cost limit of $${caps.costUsd}` };
  return kind === "interrupted" ? { kind, message: "Interrupted" } : undefined;
}

function findFailure(run: AgentRun, result: ProcessResult, { end }: TranscriptBuilder): Failure | undefined {
  if (result.ended === "timeout") return stopped("timeout", run.caps);
  if (result.ended === "aborted") return stopped(run.signal?.aborted ? "interrupted" : "turn-cap", run.caps);
  if (end?.failure) return stopped(end.failure.kind, run.caps) ?? end.failure;
  if (end && result.success) return undefined;
  const reason = result.stderr.trim().split("\n").slice(-12).join("\n");
  return failureOf(reason || `The program ended with exit code ${result.code} and no result`);
}

async function drive(driver: Driver, run: AgentRun, scratch: string, stop: AbortController): Promise<Transcript> {
  const { trustArgs = [], ...environment } = run.launch ?? {};
  const builder = new TranscriptBuilder(run.cwd);
  const take = (read: () => AgentEvent[] | undefined): void =>
    leniently(() => {
      for (const event of read() ?? []) {
        const isNewCall = event.kind === "call" && !builder.calls.has(event.id);
        builder.add(event);
        if (event.kind === "text") run.onProgress?.(event);
        if (isNewCall) run.onProgress?.({ kind: "call", call: builder.calls.get(event.id)! });
        if (builder.calls.size > run.caps.turns && !driver.ownCaps.includes("turns")) stop.abort();
      }
    });

  // The first argument may be a subcommand, and the trust flags belong to it.
  const [first, ...rest] = driver.args(run, scratch);
  const result = await runProcess([requireProgram(driver, environment.env?.PATH), first, ...trustArgs, ...rest], {
    ...environment,
    cwd: run.cwd,
    stdin: run.prompt,
    timeoutMs: run.caps.seconds * 1000,
    signal: stop.signal,
    onLine(line, stream) {
      if (stream === "stderr") take(() => driver.readStderr?.(line));
      else if (driver.output === "lines") take(() => driver.read(JSON.parse(line)));
    },
  });
  const { code, stdout, stderr, durationMs } = result;
  if (driver.output === "whole") take(() => driver.read(JSON.parse(stdout.slice(stdout.search(/^\{/m)))));
  take(() => driver.readScratch?.(scratch));
  const failure = findFailure(run, result, builder);
  return builder.build({ runtime: driver.id, failure, seconds: durationMs / 1000, raw: { code, stdout, stderr } });
}

/**
 * Sends one message to a runtime and returns what it did. A run that fails, or is stopped by a cap or `signal`, still
 * has a transcript, with `failure` set. Throws when the program is missing, and on Ctrl-C as `runProcess` does.
 */
export async function runAgent(driver: Driver, run: AgentRun): Promise<Transcript> {
  const scratch = Deno.makeTempDirSync({ prefix: "helix-run-" });
  const stop = new AbortController();
  const abort = (): void => stop.abort();
  run.signal?.addEventListener("abort", abort);
  if (run.signal?.aborted) abort();
  try {
    return await drive(driver, run, scratch, stop);
  } finally {
    run.signal?.removeEventListener("abort", abort);
    Deno.removeSync(scratch, { recursive: true });
  }
}
