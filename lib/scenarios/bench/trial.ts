// One run of a brief: stage it, let a runtime work, and measure what it left.
import { basename, delimiter, dirname, join } from "node:path";
import { describeError, HelixError } from "../../base/errors.ts";
import { stat } from "../../base/files.ts";
import { Interrupted } from "../../base/interrupt.ts";
import { ownCommand, writeLauncher } from "../../base/launcher.ts";
import { confine } from "../../base/paths.ts";
import { measure } from "../../modes/metrics.ts";
import { MARKER_FILE } from "../../project/marker.ts";
import type { Failure } from "../../runtimes/headless/transcript.ts";
import {
  type Conversation,
  type ConversationOptions,
  secondsSpent,
  type Sent,
  withConversation,
} from "../conversation.ts";
import { patternProblems } from "../format/fields.ts";
import { inScenario } from "../format/scenario.ts";
import { misbehave } from "../format/script.ts";
import type { ModelStep } from "../model/script.ts";
import { observe } from "../outcome.ts";
import { modelScripts } from "../playback.ts";
import { describeRun } from "../recording/text.ts";
import { withoutKeys } from "../redact.ts";
import type { Evidence } from "../result.ts";
import { CONTENT_FOLDER, inScratchFolder, rewriteFiles, type Stage, withStage } from "../stage.ts";
import type { Arm } from "./arm.ts";
import type { Brief } from "./brief.ts";
import type { Reading } from "./verdict.ts";

const METRIC_SECONDS = 600;

/** What decides how a project is scored. */
const INSTRUMENTS = [MARKER_FILE, ".helix", CONTENT_FOLDER];

/** What is the same for every run of a bench. */
export interface Setting extends Omit<ConversationOptions, "shell" | "signal"> {
  brief: Brief;
}

/** What one run gave. */
export interface Trial {
  reading: Reading;
  seconds: number;
  costUsd?: number;
  /** The cap that stopped it. What it had done by then is measured, since slowness is a result too. */
  stopped?: string;
}

/** The scripted model's part in one turn, with the variants that apply given what it has been sent. */
function scriptFor(brief: Brief, stage: Stage, run: number, sent: readonly Sent[]): ModelStep[] {
  const seen = sent.flatMap(({ requests }) => requests.at(-1)?.text ?? []).join("\n");
  const variants = sent.length < brief.turns.length - 1 ? [] : brief.variants;
  const steps = variants
    .filter(({ has, lacks, runs }) => (runs?.includes(run) ?? true) && !patternProblems("", seen, has, lacks).length)
    .flatMap(({ steps }) => steps);
  const turns = misbehave(brief.turns, { omit: [], steps });
  return inScenario(brief, "the scripted steps", () => modelScripts(turns, stage))[sent.length];
}

/** Sends the prompts until one is stopped by a cap. Throws when the runtime breaks down, which is no reading. */
async function play(setting: Setting, stage: Stage, run: number, talk: Conversation): Promise<Failure | undefined> {
  const { brief, tier, driver } = setting;
  for (const { prompt } of brief.turns) {
    const script = tier === "scripted" ? scriptFor(brief, stage, run, talk.sent) : undefined;
    const { failure } = (await talk.send({ prompt, script })).transcript;
    if (!failure) continue;
    if (["timeout", "turn-cap", "cost-cap"].includes(failure.kind)) return failure;
    throw new HelixError(`${driver.label} did not finish a run: ${withoutKeys(failure.message, driver)}`);
  }
}

/** Undoes whatever the agent did to the instruments, and adds the brief's scoring files. */
function prepareScoring({ workspace: { dir, flow }, files }: Stage, { scoring }: Brief): void {
  for (const path of [...INSTRUMENTS, ...scoring.keys()]) {
    const entry = join(confine(dir, dirname(path)), basename(path));
    if (stat(entry, { follow: false })) Deno.removeSync(entry, { recursive: true });
  }
  const instruments = [...files].filter(([path]) => INSTRUMENTS.some((top) => `${path}/`.startsWith(`${top}/`)));
  rewriteFiles(dir, new Map(), new Map([...instruments, ...scoring]));
  Deno.mkdirSync(confine(dir, flow.root), { recursive: true });
}

/** Metrics run code that an agent wrote, so they get a throwaway home and none of the caller's variables. */
function score(stage: Stage, { brief, helix = ownCommand() }: Setting): Promise<Reading> {
  prepareScoring(stage, brief);
  return inScratchFolder(async (home) => {
    writeLauncher(home, "helix", helix);
    const PATH = [home, Deno.env.get("PATH")].join(delimiter);
    const env = { HOME: home, TMPDIR: home, PATH, NO_COLOR: "1", DENO_NO_UPDATE_CHECK: "1" };
    const reading: Reading = {};
    for (const metric of brief.metrics) {
      reading[metric.name] = await measure(metric, stage.workspace.dir, METRIC_SECONDS, env).catch((error) => {
        if (error instanceof Interrupted) throw error;
        throw new HelixError(`Cannot measure ${metric.name}: ${describeError(error)}`, {
          path: brief.path,
          help: "Make its command print a value and exit 0, however bad the run was",
        });
      });
    }
    return reading;
  });
}

/** Installs an arm and measures a project that no agent has touched, so that a fault in either throws for free. */
export function rehearse(setting: Setting, { content, injection }: Arm): Promise<Reading> {
  return withStage(setting.brief, { runtime: setting.driver.id, content, injection }, (stage) => score(stage, setting));
}

/** Runs a brief once, in a throwaway project that has the arm's content installed. `run` counts from 1. */
export function runTrial(
  setting: Setting,
  { content, injection }: Arm,
  run: number,
  signal?: AbortSignal,
): Promise<{ trial: Trial; evidence: Evidence }> {
  const { brief, driver } = setting;
  const options = { ...setting, shell: brief.shell, programs: brief.programs, signal };
  return withStage(brief, { runtime: driver.id, content, injection }, async (stage) => {
    const { sent, costUsd, failure } = await withConversation(stage, options, async (talk) => {
      const failure = await play(setting, stage, run, talk);
      return { ...talk, failure };
    });
    const evidence = withoutKeys(describeRun(observe(stage, []), sent), driver);
    const reading = await score(stage, setting);
    const seconds = Math.round(secondsSpent(sent));
    return { trial: { reading, seconds, costUsd, stopped: failure?.message }, evidence };
  });
}
