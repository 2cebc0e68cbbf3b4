import * as v from "valibot";
import { HelixError, Refusal } from "../../base/errors.ts";
import { stat } from "../../base/files.ts";
import { confine } from "../../base/paths.ts";
import { readState, type StateFormat, writeState } from "../../base/state.ts";
import { VERSION } from "../../base/version.ts";
import type { Arm } from "./arm.ts";
import type { Setting, Trial } from "./trial.ts";
import { MOST_RUNS } from "./verdict.ts";

/** The shape of a stored run. */
export const trialSchema = v.object({
  reading: v.record(v.string(), v.number()),
  seconds: v.number(),
  costUsd: v.optional(v.number()),
  stopped: v.optional(v.string()),
});

const baselineSchema = v.object({
  conditions: v.object({
    tier: v.string(),
    runtime: v.string(),
    model: v.string(),
    caps: v.string(),
    brief: v.string(),
  }),
  injection: v.picklist(["full", "selective", "none"]),
  hashes: v.object({ content: v.string(), sections: v.string() }),
  recorded: v.string(),
  helixVersion: v.string(),
  runtimeVersion: v.nullable(v.string()),
  trials: v.pipe(v.array(trialSchema), v.maxLength(MOST_RUNS, `Keep at most ${MOST_RUNS}`)),
});

/** The recorded runs that a change is compared with. */
export type Baseline = v.InferOutput<typeof baselineSchema>;

/** What two arms must share for their readings to be comparable. */
export function conditionsOf({ tier, driver, model = "default", caps, brief }: Setting): Baseline["conditions"] {
  const limits = [`--timeout ${caps.seconds} --max-turns ${caps.turns}`, caps.costUsd && `--max-cost ${caps.costUsd}`];
  return { tier, runtime: driver.id, model, caps: limits.filter(Boolean).join(" "), brief: brief.hash };
}

/** Each tier has its own file, so that a free run never replaces one that was paid for. */
export function baselinePath({ brief, driver, tier }: Setting): string {
  return `.helix/bench/${brief.name}.${driver.id}.${tier}.json`;
}

function formatOf(setting: Setting): StateFormat<Baseline> {
  return { path: baselinePath(setting), version: 1, schema: baselineSchema };
}

const RECORD = 'Record one with "helix bench --write-baseline" and the same options, before the change';

/** The project's baseline for this setting; undefined when it has none. Refuses one from other conditions. */
export function readBaseline(dir: string, setting: Setting): Baseline | undefined {
  const baseline = readState(dir, formatOf(setting));
  if (!baseline) return undefined;
  const path = baselinePath(setting);
  for (const [name, now] of Object.entries(conditionsOf(setting))) {
    const then = baseline.conditions[name as keyof Baseline["conditions"]];
    if (then === now) continue;
    const difference = name === "brief"
      ? "the brief or its metrics have changed since the baseline"
      : `the baseline has ${name} "${then}", and this bench "${now}"`;
    throw new Refusal(`No verdict: ${difference}`, { path, help: "Match the baseline, or record it again" });
  }
  const unread = setting.brief.metrics.find(({ name }) => baseline.trials.some(({ reading }) => !(name in reading)));
  if (unread) {
    throw new HelixError(`A run has no value for ${unread.name}`, { path, help: "Restore the file from git" });
  }
  return baseline;
}

/** The refusal for a comparison that has no baseline. */
export function noBaseline(dir: string, setting: Setting): Refusal {
  const { tier, driver } = setting;
  const other = tier === "live" ? "scripted" : "live";
  const message = stat(confine(dir, baselinePath({ ...setting, tier: other })))
    ? `No verdict across tiers: the baseline is ${other}, and this bench is ${tier}`
    : `No verdict: there is no ${tier} baseline for ${driver.label}`;
  return new Refusal(message, { help: RECORD });
}

/** Throws if the project has a baseline that this helix must not replace. */
export function requireReplaceable(dir: string, setting: Setting): void {
  readState(dir, { ...formatOf(setting), schema: v.unknown() });
}

/** Records an arm's runs as the project's baseline. */
export function writeBaseline(
  dir: string,
  setting: Setting,
  { injection, hashes }: Arm,
  runs: { trials: Trial[]; runtimeVersion: string | null },
): Baseline {
  const origin = { recorded: new Date().toISOString(), helixVersion: VERSION };
  const baseline = { conditions: conditionsOf(setting), injection, hashes, ...origin, ...runs };
  writeState(dir, formatOf(setting), baseline);
  return baseline;
}
