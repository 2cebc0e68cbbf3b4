// Every reason for which a runtime skips a scenario. A label is `<runtime>:<reason>`.
import { findProgram } from "../base/programs.ts";
import type { Driver } from "../runtimes/headless/driver.ts";
import { DRIVERS } from "../runtimes/headless/drivers.ts";
import type { Sent } from "./conversation.ts";
import type { Scenario } from "./format/scenario.ts";
import type { Outcome } from "./outcome.ts";
import type { CheckResult, Tier } from "./result.ts";
import { canBeScripted, liveCredentials } from "./sandbox.ts";

/** What each reason means. */
export const SKIP_REASONS = {
  "not-installed": "its program is not on PATH",
  "no-credentials": "no variable gives it a key",
  "no-scripted-model": "it cannot be pointed at the scripted model",
  "single-turn": "it cannot continue a conversation",
  "sandbox-unavailable": "its sandbox needs user namespaces, which this machine or container denies",
  "git-read-only": "its sandbox keeps .git read-only",
  "multi-file-authoring": "it did not finish in three turns; follow its IDE procedure",
  "manual": 'it has no command line; follow its procedures, then run "helix scenarios grade"',
  "no-shell": "it cannot run git",
  "catalog-unreachable": "it cannot read the skill's references",
} as const;

export type SkipReason = keyof typeof SKIP_REASONS;

/** Whether a variable gives a live run of this runtime its key. An address alone does not. */
export function hasKey(driver: Driver): boolean {
  return Object.keys(liveCredentials(driver).env).some((name) => !name.endsWith("_URL"));
}

/** Why a runtime can run no scenario on this machine. */
export function cannotRun(driver: Driver, tier: Exclude<Tier, "static">): SkipReason | undefined {
  if (!findProgram(driver.program)) return "not-installed";
  if (tier === "scripted") return canBeScripted(driver) ? undefined : "no-scripted-model";
  return hasKey(driver) ? undefined : "no-credentials";
}

/** Whether a scenario needs git, and the runtime has no command line to run it from. */
export function lacksGit({ needs }: Scenario, runtime: string): boolean {
  return needs.includes("git") && !DRIVERS.some(({ id }) => id === runtime);
}

/** Why a runtime cannot even start a scenario at this tier. */
export function skipBefore(scenario: Scenario, runtime: string, tier: Tier): SkipReason | undefined {
  const driver = DRIVERS.find(({ id }) => id === runtime);
  if (!driver) return lacksGit(scenario, runtime) ? "no-shell" : "manual";
  if (tier === "static") return undefined;
  return cannotRun(driver, tier) ??
    (runtime === "ddx" && scenario.turns.some(({ fresh }) => !fresh) ? "single-turn" : undefined);
}

/** How many more turns a live model gets to finish, after which the scenario is skipped. */
export function extraTurns({ needs }: Scenario, runtime: string): number {
  return runtime === "copilot-cli" && needs.includes("long-form") ? 2 : 0;
}

/** Whether some check failed, and each that did is of an excused kind. */
function failsOnly({ checks }: Scenario, results: CheckResult[], isExcused: (kind: string) => boolean): boolean {
  const failed = checks.filter((_, index) => !results[index].pass);
  return failed.length > 0 && failed.every(({ kind }) => isExcused(kind));
}

/** Whether work is missing, and nothing forbidden was done. `results` are those of the scenario's own checks. */
export function isUnfinished(scenario: Scenario, results: CheckResult[]): boolean {
  return failsOnly(scenario, results, (kind) => kind !== "changes");
}

/** Whether all that failed is committing, because Codex's sandbox refused it: git said so, or the agent did. */
export function isGitReadOnly(scenario: Scenario, results: CheckResult[], outcome: Outcome, sent: Sent[]): boolean {
  const saidSo = ({ transcript: { runtime, finalText, toolCalls }, requests }: Sent): boolean =>
    runtime === "codex-cli" && (
      /read.only/i.test(finalText) ||
      [...toolCalls.map(({ output }) => output), requests.at(-1)?.text ?? ""]
        .some((text) => /index\.lock.*(Read-only file system|Operation not permitted)/.test(text))
    );
  return sent.some(saidSo) && failsOnly(scenario, results, (kind) => ["commit", "pushed"].includes(kind)) &&
    scenario.needs.includes("git") && !outcome.history().commits.length;
}
