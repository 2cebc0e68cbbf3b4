import { count } from "../../base/text.ts";
import type { Arm } from "../../scenarios/bench/arm.ts";
import { baselinePath } from "../../scenarios/bench/baseline.ts";
import { mean } from "../../scenarios/bench/chance.ts";
import { armsOf, type Plan } from "../../scenarios/bench/plan.ts";
import type { BenchResult } from "../../scenarios/bench/run.ts";
import type { Trial } from "../../scenarios/bench/trial.ts";
import { columns, style } from "../output.ts";
import { describeCaps } from "../run_limits.ts";

const COLOURS = { keep: style.green, cut: style.red, inconclusive: style.yellow };

const figure = (value: number): string => String(Number(value.toPrecision(4)));

/** What a bench will run, and the most that it can cost. */
export function formatPlan(plan: Plan): string {
  const { runs, setting: { brief, driver, tier, caps } } = plan;
  const arms = armsOf(plan);
  const total = arms.length * runs;
  const cost = tier === "scripted"
    ? "The model is scripted, so it costs nothing."
    : caps.costUsd
    ? `The cost limits add up to $${figure(total * caps.costUsd)}.`
    : `${driver.label} has no cost limit.`;
  return [
    `${total} ${tier} runs of ${brief.name} on ${driver.label}: ${
      arms.map(({ name }) => `${runs} ${name}`).join(", ")
    }`,
    `Each run has ${count(brief.turns.length, "prompt")} and stops at ${describeCaps(caps)}. ${cost}`,
  ].join("\n");
}

/** One line of progress. */
export function formatTrial(
  { name }: Arm,
  run: number,
  { reading, seconds, stopped }: Trial,
  resumed: boolean,
): string {
  const values = Object.entries(reading).map(([metric, value]) => `${metric} ${figure(value)}`).join(", ");
  const notes = [resumed ? "kept from the unfinished bench" : `${seconds} s`, stopped].filter(Boolean).join(". ");
  return `  ${name} ${run}: ${values} ${style.dim(`(${notes})`)}`;
}

/** The mean of an arm's values, with their range if they vary. */
function spread(values: number[]): string {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  return least === most ? figure(least) : `${figure(mean(values))} (${figure(least)} to ${figure(most)})`;
}

function spreadOf(trials: Trial[], metric: string): string {
  return spread(trials.map(({ reading }) => reading[metric]));
}

/** What the runs took, which no verdict depends on. */
function effortRows(...arms: Trial[][]): string[][] {
  const rows = [["seconds", "seconds"], ["dollars", "costUsd"]] as const;
  return rows.filter(([, key]) => arms.flat().every((trial) => trial[key] !== undefined))
    .map(([label, key]) => [`(${label})`, ...arms.map((trials) => spread(trials.map((trial) => trial[key]!)))]);
}

/** Each comparison as a table with its verdict, or the baseline alone when there is none. */
export function formatResult({ record, setting }: Plan, { baseline, comparisons }: BenchResult): string {
  const tables = comparisons.map(({ arm, trials, metrics, verdict, reason }) => {
    const rows = metrics.map(({ metric, effect, chance }) => [
      metric,
      spreadOf(baseline.trials, metric),
      spreadOf(trials, metric),
      effect,
      effect === "same" ? "" : chance.toPrecision(2),
    ]);
    const header = ["Metric", "baseline", arm, "Effect", "Chance"].map(style.bold);
    const table = columns([header, ...rows, ...effortRows(baseline.trials, trials)]);
    return `${table}\n\n${COLOURS[verdict](verdict)} (${setting.tier}): ${reason}`;
  });
  const alone = setting.brief.metrics.map(({ name }) => [name, spreadOf(baseline.trials, name)]);
  return [
    ...tables.length ? tables : [columns([...alone, ...effortRows(baseline.trials)])],
    record && `Wrote ${baselinePath(setting)}. Commit it.`,
    setting.tier === "scripted" &&
    "A scripted model tests the bench and says nothing about the methodology. For that, use --tier live.",
  ].filter(Boolean).join("\n\n");
}
