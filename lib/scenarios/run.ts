// One scenario on one real runtime: the scripted and live tiers.
import type { Content } from "../project/content.ts";
import {
  type Conversation,
  type ConversationOptions,
  secondsSpent,
  type Sent,
  withConversation,
} from "./conversation.ts";
import { deliveryChecker } from "./delivery.ts";
import { inScenario, type Scenario } from "./format/scenario.ts";
import { grade } from "./grade.ts";
import { type Exchange, observe, type Outcome } from "./outcome.ts";
import { structureOf } from "./parity.ts";
import { modelScripts } from "./playback.ts";
import { describeRun } from "./recording/text.ts";
import { withoutKeys } from "./redact.ts";
import { checkResult, type Result, resultOf, type Run } from "./result.ts";
import { extraTurns, isGitReadOnly, isUnfinished, type SkipReason } from "./skips.ts";
import { type Stage, withStage } from "./stage.ts";
import { scenarioText } from "./texts.ts";

export interface RunOptions extends Omit<ConversationOptions, "shell"> {
  content?: Content;
}

function exchangeOf({ prompt, transcript }: Sent, graded: boolean): Exchange {
  return { prompt, graded, reply: transcript.finalText, modes: transcript.modes, loadedSkill: transcript.skillEngaged };
}

/** Sends the scenario's prompts, until one fails. */
async function playTurns(scenario: Scenario, stage: Stage, conversation: Conversation): Promise<Outcome> {
  const scripts = inScenario(scenario, "the good outcome", () => modelScripts(scenario.turns, stage));
  const exchanges: Exchange[] = [];
  for (const [index, { prompt, fresh, graded }] of scenario.turns.entries()) {
    const sent = await conversation.send({ prompt, fresh, script: scripts[index] });
    exchanges.push(exchangeOf(sent, graded));
    if (sent.transcript.failure) break;
  }
  return observe(stage, exchanges);
}

/** Asks the agent to finish. Its answer continues the last exchange. */
async function nudge(stage: Stage, conversation: Conversation, { exchanges }: Outcome): Promise<Outcome> {
  const more = exchangeOf(await conversation.send({ prompt: scenarioText("continue.md").trim() }), true);
  const last = exchanges.at(-1)!;
  const joined = { ...last, reply: more.reply, modes: [...last.modes, ...more.modes] };
  return observe(stage, [...exchanges.slice(0, -1), joined]);
}

async function runOn(scenario: Scenario, stage: Stage, conversation: Conversation, options: RunOptions): Promise<Run> {
  const { driver: { id: runtime }, tier } = options;
  const { sent } = conversation;
  const failures = (): string[] => sent.flatMap(({ transcript }) => transcript.failure?.message ?? []);
  const checkDelivery = tier === "scripted" ? deliveryChecker(stage.workspace) : undefined;
  let outcome = await playTurns(scenario, stage, conversation);
  let graded = grade(scenario, outcome);

  let skip: SkipReason | undefined;
  const allowance = tier === "live" ? extraTurns(scenario, runtime) : 0;
  for (let given = 0; allowance && !skip && !failures().length && isUnfinished(scenario, graded); given++) {
    if (given === allowance) skip = "multi-file-authoring";
    else graded = grade(scenario, outcome = await nudge(stage, conversation, outcome));
  }
  const plumbing = [checkResult("The run ends normally", failures())];
  if (checkDelivery) plumbing.push(checkDelivery(scenario.turns, sent));
  if (plumbing.every(({ pass }) => pass) && isGitReadOnly(scenario, graded, outcome, sent)) skip = "git-read-only";

  const result: Result = {
    ...resultOf({ scenario, runtime, tier }, [...plumbing, ...graded], skip),
    seconds: Math.round(secondsSpent(sent) * 10) / 10,
    costUsd: conversation.costUsd,
    structure: structureOf(scenario, outcome),
  };
  return withoutKeys({ result, evidence: describeRun(outcome, sent) }, options.driver);
}

/** Runs a scenario on a runtime, in a throwaway copy with helix installed, and grades what it did. */
export function runScenario(scenario: Scenario, options: RunOptions): Promise<Run> {
  const { driver, tier, content } = options;
  // A script deletes a file through the shell. Every command of a script is helix's own.
  const deletes = scenario.turns.some(({ steps }) => steps.some(({ kind }) => ["remove", "restore"].includes(kind)));
  const shell = tier === "scripted" && deletes ? "any" : scenario.shell;
  return withStage(
    scenario,
    { runtime: driver.id, content },
    (stage) => withConversation(stage, { ...options, shell }, (talk) => runOn(scenario, stage, talk, options)),
  );
}
