import { HelixError } from "../base/errors.ts";
import { Interrupted } from "../base/interrupt.ts";
import { type ProcessResult, runProcess } from "../base/process.ts";
import type { Caps, Driver, Permission } from "../runtimes/headless/driver.ts";
import { DRIVERS } from "../runtimes/headless/drivers.ts";
import { runAgent } from "../runtimes/headless/run.ts";
import type { Transcript } from "../runtimes/headless/transcript.ts";
import type { ModelStep } from "./model/script.ts";
import { type RecordedRequest, type ScriptedModel, startScriptedModel } from "./model/server.ts";
import { createSandbox, type Sandbox } from "./sandbox.ts";
import { cannotRun } from "./skips.ts";
import { inScratchFolder, type Stage } from "./stage.ts";

export interface ConversationOptions {
  driver: Driver;
  tier: "scripted" | "live";
  shell: Permission["shell"];
  /** Time and cost are shared by all the messages. Turns are counted for each. */
  caps: Caps;
  /** The runtime's name for a live model. Default: its own choice. */
  model?: string;
  /** The command behind `helix` on the agent's PATH. Default: the running helix. */
  helix?: readonly string[];
  /** More programs to put on that PATH. */
  programs?: readonly string[];
  signal?: AbortSignal;
}

/** One message to an agent. */
export interface Message {
  prompt: string;
  /** Whether it opens a new conversation. The first always does. */
  fresh?: boolean;
  /** What the scripted model does in answer. A live run ignores it. */
  script?: readonly ModelStep[];
}

/** A message that was sent, and what came of it. */
export interface Sent {
  prompt: string;
  transcript: Transcript;
  /** What the scripted model was asked; empty in a live run. */
  requests: RecordedRequest[];
}

/** A runtime at work on a staged project. */
export interface Conversation {
  /** Throws on Ctrl-C and when the runtime's key is refused. Any other failure is in the transcript. */
  send(message: Message): Promise<Sent>;
  sent: Sent[];
  /** What the runtime says that it has spent, if it says. */
  costUsd?: number;
}

/** How long the runtime worked on these messages. */
export function secondsSpent(sent: readonly Sent[]): number {
  return sent.reduce((sum, { transcript }) => sum + transcript.seconds, 0);
}

async function withSandbox<T>(
  dir: string,
  { driver, tier, helix, programs }: Pick<ConversationOptions, "driver" | "tier" | "helix" | "programs">,
  work: (sandbox: Sandbox, scripted?: ScriptedModel) => Promise<T>,
): Promise<T> {
  const scripted = tier === "scripted" ? await startScriptedModel(dir) : undefined;
  let sandbox: Sandbox | undefined;
  try {
    sandbox = createSandbox({ driver, dir, helix, programs, model: scripted ?? "live" });
    return await work(sandbox, scripted);
  } finally {
    await scripted?.close();
    sandbox?.remove();
  }
}

function converse(dir: string, options: ConversationOptions, launch: Sandbox, scripted?: ScriptedModel): Conversation {
  const { driver, shell, caps, model, signal } = options;
  /** The cost of the conversations before this one. A resumed one reports its whole cost each time. */
  let earlierCost = 0;
  const conversation: Conversation = { send, sent: [] };

  async function send({ prompt, fresh, script = [] }: Message): Promise<Sent> {
    const { sent, costUsd: spent = 0 } = conversation;
    if (fresh) earlierCost = spent;
    scripted?.play(script);
    const transcript = await runAgent(driver, {
      prompt,
      cwd: dir,
      permission: { write: true, shell },
      caps: {
        seconds: Math.max(1, Math.round(caps.seconds - secondsSpent(sent))),
        turns: caps.turns,
        costUsd: caps.costUsd && Math.max(0.01, +(caps.costUsd - spent).toFixed(2)),
      },
      resume: fresh ? undefined : sent.at(-1)?.transcript.conversationId,
      model: scripted ? undefined : model,
      launch,
      signal,
    });
    const { failure, usage } = transcript;
    if (failure?.kind === "interrupted") throw new Interrupted("Interrupted");
    if (failure?.kind === "logged-out" && !scripted) {
      throw new HelixError(`${driver.label} could not sign in`, { help: "Check the key in its variable" });
    }
    if (usage.costUsd !== undefined && !scripted) conversation.costUsd = earlierCost + usage.costUsd;
    sent.push({ prompt, transcript, requests: scripted?.requests.splice(0) ?? [] });
    return sent.at(-1)!;
  }

  return conversation;
}

/** Gives `work` a runtime in a throwaway home, with a scripted or a live model, in a staged project. */
export function withConversation<T>(
  { workspace: { dir } }: Stage,
  options: ConversationOptions,
  work: (conversation: Conversation) => Promise<T>,
): Promise<T> {
  return withSandbox(dir, options, (sandbox, scripted) => work(converse(dir, options, sandbox, scripted)));
}

/** The version number in what `--version` printed. */
export function versionIn({ success, stdout }: ProcessResult): string | null {
  return success ? /\d+(\.\d+)+(-[\w.]+)?/.exec(stdout)?.[0] ?? null : null;
}

/** Runs a runtime's program in a sandbox, with arguments that call no model. */
function ask(driver: Driver, tier: ConversationOptions["tier"], args: string[]): Promise<ProcessResult> {
  return inScratchFolder((cwd) =>
    withSandbox(
      cwd,
      { driver, tier },
      ({ env }) => runProcess([driver.program, ...args], { cwd, env, clearEnv: true, timeoutMs: 60_000 }),
    )
  );
}

/** The version of a runtime on this machine; null when it cannot run at this tier, or does not say. */
export async function runtimeVersion(runtime: string, tier: ConversationOptions["tier"]): Promise<string | null> {
  const driver = DRIVERS.find(({ id }) => id === runtime);
  return driver && !cannotRun(driver, tier) ? versionIn(await ask(driver, tier, ["--version"])) : null;
}

/** Whether Codex is denied the namespaces for its sandbox, as in many containers. Each of its tools then fails. */
export async function isSandboxDenied(driver: Driver, tier: ConversationOptions["tier"]): Promise<boolean> {
  if (driver.id !== "codex-cli") return false;
  const { success, stderr } = await ask(driver, tier, ["sandbox", "--", "true"]);
  return !success && /^bwrap: /m.test(stderr);
}
