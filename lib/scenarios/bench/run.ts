import { join } from "node:path";
import * as v from "valibot";
import { stat } from "../../base/files.ts";
import { sha256 } from "../../base/hash.ts";
import { cacheFolder } from "../../base/home.ts";
import { readState, writeState } from "../../base/state.ts";
import { VERSION } from "../../base/version.ts";
import { writeAtomic } from "../../base/write.ts";
import { runtimeVersion } from "../conversation.ts";
import { inParallel } from "../pool.ts";
import type { Arm } from "./arm.ts";
import { type Baseline, conditionsOf, trialSchema, writeBaseline } from "./baseline.ts";
import { armsOf, type Plan } from "./plan.ts";
import { rehearse, runTrial, type Trial } from "./trial.ts";
import { compare, type Comparison } from "./verdict.ts";

export interface BenchOptions {
  jobs: number;
  /** A folder for each run's transcript and diff. */
  out?: string;
  onTrial?: (arm: Arm, run: number, trial: Trial, resumed: boolean) => void;
}

export interface BenchResult {
  baseline: Baseline;
  runtimeVersion: string | null;
  comparisons: (Comparison & { arm: string; trials: Trial[] })[];
}

/** The finished runs of an unfinished bench, kept in the cache so that what was paid for is not lost. */
interface Unfinished {
  trials: Record<string, Trial>;
  save(): void;
  discard(): void;
}

function openUnfinished(plan: Plan, version: string | null): Unfinished {
  const arms = armsOf(plan).map(({ name, hashes, injection }) => [name, hashes, injection]);
  const inputs = sha256(JSON.stringify([plan.dir, conditionsOf(plan.setting), arms, VERSION, version]));
  const schema = v.object({ trials: v.record(v.string(), trialSchema) });
  const [cache, format] = [cacheFolder(), { path: `bench/${inputs}.json`, version: 1, schema }];
  const { trials = {} } = readState(cache, format) ?? {};
  const file = join(cache, format.path);
  return {
    trials,
    save: () => writeState(cache, format, { trials }),
    discard: () => void (stat(file) && Deno.removeSync(file)),
  };
}

/** Carries out a plan that has a baseline or records one. After any error, the same plan resumes where it stopped. */
export async function runBench(plan: Plan, { jobs, out, onTrial }: BenchOptions): Promise<BenchResult> {
  const { dir, setting, runs, record, candidates } = plan;
  await inParallel(armsOf(plan), jobs, (arm) => rehearse(setting, arm));
  const version = await runtimeVersion(setting.driver.id, setting.tier);
  const unfinished = openUnfinished(plan, version);
  // The arms take turns, so that a model which drifts during the bench drifts in all of them.
  const queue = Array.from({ length: runs }, (_, index) => armsOf(plan).map((arm) => ({ arm, run: index + 1 }))).flat();

  const trials = await inParallel(queue, jobs, async ({ arm, run }, signal) => {
    const key = `${arm.name}-${run}`;
    const resumed = key in unfinished.trials;
    if (!resumed) {
      const { trial, evidence } = await runTrial(setting, arm, run, signal);
      unfinished.trials[key] = trial;
      unfinished.save();
      if (out) writeAtomic(join(out, `${key}.txt`), `${evidence.transcript}\n\n${evidence.diff}`);
    }
    onTrial?.(arm, run, unfinished.trials[key], resumed);
    return unfinished.trials[key];
  });

  const trialsOf = (arm: Arm): Trial[] => trials.filter((_, index) => queue[index].arm === arm);
  const readings = (all: Trial[]): Trial["reading"][] => all.map(({ reading }) => reading);
  const baseline = record
    ? writeBaseline(dir, setting, record, { trials: trialsOf(record), runtimeVersion: version })
    : plan.baseline!;
  const comparisons = candidates.map(({ arm, scoring }) => ({
    arm: arm.name,
    ...compare(readings(baseline.trials), readings(trialsOf(arm)), scoring),
    trials: trialsOf(arm),
  }));
  unfinished.discard();
  return { baseline, runtimeVersion: version, comparisons };
}
