// Prints how often the bench's rule keeps a change, from seeded random readings. No model is involved.
import { table } from "../lib/documents/table.ts";
import type { Metric } from "../lib/modes/metrics.ts";
import { compare, type Comparison, type Reading } from "../lib/scenarios/bench/verdict.ts";

type Random = () => number;

/** Uniform numbers between 0 and 1, from the Park–Miller generator. */
function seeded(state: number): Random {
  return () => (state = state * 48271 % 2147483647) / 2147483647;
}

const normal = (random: Random): number => Math.sqrt(-2 * Math.log(random())) * Math.cos(2 * Math.PI * random());

/** Kinds of metric, as what becomes of a normal variable. */
export const SOURCES: Record<string, (value: number) => number> = {
  normal: (value) => value,
  skewed: Math.exp,
  count: (value) => Math.max(0, Math.round(value)),
  "pass or fail": (value) => Number(value > 0),
};

interface Simulation {
  source: string;
  /** How many independent metrics there are, and how many of them are targets. */
  metrics: number;
  targets: number;
  runs: number;
  /** The change's true effect on the first metric, in standard deviations of the normal variable. */
  shift: number;
  benches: number;
}

/** The share of simulated benches that end in each verdict. */
export function shares(simulation: Simulation): Record<Comparison["verdict"], number> {
  const { source, runs, shift, benches } = simulation;
  const random = seeded(1);
  const names = Array.from({ length: simulation.metrics }, (_, index) => `m${index}`);
  const metrics = names.map((name): Metric => ({ name, unit: "", direction: "higher", command: "", tolerance: 0 }));
  const reading = (offset: number): Reading =>
    Object.fromEntries(names.map((name, index) => [name, SOURCES[source](normal(random) + (index ? 0 : offset))]));
  const arm = (offset: number): Reading[] => Array.from({ length: runs }, () => reading(offset));
  const scoring = { metrics, targets: names.slice(0, simulation.targets) };
  const verdicts = Array.from({ length: benches }, () => compare(arm(-shift / 2), arm(shift / 2), scoring).verdict);
  const share = (wanted: string): number => verdicts.filter((verdict) => verdict === wanted).length / benches;
  return { keep: share("keep"), cut: share("cut"), inconclusive: share("inconclusive") };
}

if (import.meta.main) {
  const rows = ["normal", "pass or fail"].flatMap((source) =>
    [5, 10].flatMap((runs) =>
      [6, 1].map((targets) => {
        const kept = [0, 1, 2, 3].map((shift) =>
          shares({ source, metrics: 6, targets, runs, shift, benches: 5000 }).keep
        );
        return [source, `${runs}`, `${targets}`, ...kept.map((share) => `${(100 * share).toFixed(1)}%`)];
      })
    )
  );
  console.log(table([["Readings", "Runs", "Targets", "No effect", "1 σ", "2 σ", "3 σ"], ...rows]));
}
