import { Refusal } from "../../base/errors.ts";
import { count } from "../../base/text.ts";
import { gain, type Metric, toleranceAt } from "../../modes/metrics.ts";
import { chanceAbove, leastChance, mean } from "./chance.ts";

export const FEWEST_RUNS = 5;
export const MOST_RUNS = 50;

/** The share of changes that do nothing which may be kept. The metrics that could earn a keep divide it. */
const FALSE_KEEPS = 0.05;
/** A fall that chance explains less often than this is too suspect to keep, although it proves nothing. */
const SUSPECT = 0.1;

/** One run's value of each metric, by name. */
export type Reading = Record<string, number>;

/** What became of one metric. `better` and `worse` clear the confidence floor; `unclear` moved without clearing it. */
export interface Movement {
  metric: string;
  unit: string;
  /** The mean of each arm. */
  baseline: number;
  candidate: number;
  /** Positive when the candidate is better. */
  gain: number;
  /** How often a change that does nothing would move it this far this way. */
  chance: number;
  effect: "better" | "worse" | "unclear" | "same";
  /** Whether its gain could earn a keep. */
  target: boolean;
}

export interface Comparison {
  verdict: "keep" | "cut" | "inconclusive";
  reason: string;
  metrics: Movement[];
}

/** The metrics to compare, and the names of those whose gain could earn a keep. A loss in any of them counts. */
export interface Scoring {
  metrics: readonly Metric[];
  targets: readonly string[];
}

/** Throws unless arms of these sizes could show a change. */
export function requireEnoughRuns(baseline: number, candidate: number, { targets }: Scoring): void {
  const fewest = Math.min(baseline, candidate);
  if (fewest < FEWEST_RUNS) {
    throw new Refusal(`No verdict from ${count(fewest, "run")} in an arm`, { help: `Use ${FEWEST_RUNS} or more` });
  }
  if (leastChance(baseline, candidate) <= FALSE_KEEPS / targets.length) return;
  throw new Refusal(`No verdict: with ${targets.length} metrics, these runs cannot clear the confidence floor`, {
    help: "Raise --runs, or name the metrics that should improve with --target",
  });
}

function movementOf(metric: Metric, before: number[], after: number[], { metrics, targets }: Scoring): Movement {
  const [baseline, candidate] = [mean(before), mean(after)];
  const gained = gain(metric, candidate, baseline);
  const chance = candidate > baseline ? chanceAbove(after, before) : chanceAbove(before, after);
  const target = targets.includes(metric.name);
  const floor = FALSE_KEEPS / (gained > 0 && target ? targets.length : metrics.length);
  const moved = Math.abs(gained) > toleranceAt(metric, baseline);
  const effect = !moved ? "same" : chance > floor ? "unclear" : gained > 0 ? "better" : "worse";
  return { metric: metric.name, unit: metric.unit, baseline, candidate, gain: gained, chance, effect, target };
}

function decide(metrics: Movement[]): [Comparison["verdict"], string] {
  const named = (test: (movement: Movement) => boolean): string =>
    metrics.filter(test).map(({ metric }) => metric).join(", ");
  const worse = named(({ effect }) => effect === "worse");
  const better = named(({ effect, target }) => effect === "better" && target);
  const suspect = named(({ effect, gain, chance }) => effect === "unclear" && gain < 0 && chance <= SUSPECT);
  const hopeful = named(({ effect, gain, target }) => effect === "unclear" && gain > 0 && target);
  if (worse) return ["cut", `${worse} got worse`];
  if (better && suspect) return ["inconclusive", `${better} improved, but ${suspect} may have got worse`];
  if (better) return ["keep", `${better} improved`];
  if (hopeful) return ["inconclusive", `${hopeful} moved the right way, but not beyond what chance does`];
  return ["cut", metrics.every(({ target }) => target) ? "no metric improved" : "no target metric improved"];
}

/** The verdict on a change, from the readings without it and with it. Throws when there are too few. */
export function compare(baseline: readonly Reading[], candidate: readonly Reading[], scoring: Scoring): Comparison {
  requireEnoughRuns(baseline.length, candidate.length, scoring);
  const metrics = scoring.metrics.map((metric) => {
    const values = (arm: readonly Reading[]): number[] => arm.map((run) => run[metric.name]);
    return movementOf(metric, values(baseline), values(candidate), scoring);
  });
  const [verdict, reason] = decide(metrics);
  return { verdict, reason, metrics };
}
