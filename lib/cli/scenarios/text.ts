import { abridge, count } from "../../base/text.ts";
import type { Parity } from "../../scenarios/parity.ts";
import { problemsOf, type Result } from "../../scenarios/result.ts";
import { NO_RUNTIME } from "../../scenarios/runner.ts";
import { SKIP_REASONS, type SkipReason } from "../../scenarios/skips.ts";
import { columns, style } from "../output.ts";
import { MEANING } from "./meaning.ts";

const COLOURS = { pass: style.green, fail: style.red, skip: style.yellow };

/** A verdict in its colour. */
export function verdict({ result }: Result): string {
  return COLOURS[result](result);
}

function unique<T>(items: T[]): T[] {
  return [...new Set(items)];
}

function passed(results: readonly Result[]): string {
  return `${results.filter(({ result }) => result === "pass").length}/${results.length}`;
}

function table(results: readonly Result[]): string {
  const isMixed = results.some(({ tier }) => tier !== results[0].tier);
  const headingOf = ({ runtime, tier }: Result): string =>
    runtime === NO_RUNTIME ? tier : isMixed ? `${runtime} (${tier})` : runtime;
  const headings = unique(results.map(headingOf));
  const cells = (among: Result[], describe: (own: Result[]) => string): string[] =>
    headings.map((heading) => among.filter((result) => headingOf(result) === heading))
      .map((own) => own.length ? describe(own) : "-");
  const rows = unique(results.map(({ scenario }) => scenario)).map((id) => {
    const own = results.filter(({ scenario }) => scenario === id);
    return [id, own[0].name === id ? "" : own[0].name, ...cells(own, ([only]) => verdict(only))];
  });
  const core = results.filter(({ core }) => core);
  if (core.length && core.length < results.length) rows.push(["", "core passed", ...cells(core, passed)]);
  return columns([["", "", ...headings.map(style.bold)], ...rows]);
}

function failures(results: readonly Result[]): string[] {
  return results.filter(({ result }) => result === "fail").map((failed) => {
    const where = failed.runtime === NO_RUNTIME ? "" : ` on ${failed.runtime}`;
    const problems = problemsOf(failed).map((problem) => `  ${problem.replaceAll("\n", "\n    ")}`);
    return [`${style.red("fail")}: ${failed.name}${where}`, ...problems].join("\n");
  });
}

function skips(results: readonly Result[]): string {
  return unique(results.flatMap(({ skip }) => skip ?? [])).map((label) => {
    const names = results.filter(({ skip }) => skip === label).map(({ name }) => name);
    const which = names.length > 3 ? count(names.length, "scenario") : names.join(", ");
    return `${style.yellow("skip")}: ${label} (${which}): ${SKIP_REASONS[label.split(":")[1] as SkipReason]}`;
  }).join("\n");
}

function parityLines(parity: readonly Parity[]): string {
  if (!parity.length) return "";
  const differing = parity.filter(({ agree }) => !agree).map(({ scenario, overlap, differences }) => {
    const examples = differences.map(({ fact, runtimes }) => `${fact} (only ${runtimes.join(", ")})`);
    return `  ${scenario} shares ${Math.round(overlap * 100)}%: ${abridge(examples, 3)}`;
  });
  const agreeing = `${parity.length - differing.length} of ${count(parity.length, "scenario")}`;
  return [`Parity: the runtimes agree on the structure of ${agreeing}.`, ...differing].join("\n");
}

/** The totals of one tier's results, and what they are worth. */
function totals(results: readonly Result[]): string {
  const { tier } = results[0];
  const having = (wanted: Result["result"]): number => results.filter(({ result }) => result === wanted).length;
  const costs = results.flatMap(({ costUsd }) => costUsd ?? []);
  return [
    `${having("pass")} passed, ${having("fail")} failed, ${having("skip")} skipped (${tier} tier).`,
    costs.length ? `Reported cost: $${costs.reduce((a, b) => a + b).toFixed(2)}.` : "",
    MEANING[tier],
  ].filter(Boolean).join("\n");
}

/** A table of scenarios by runtime, then what failed or was skipped and why, then the totals. */
export function formatResults(results: readonly Result[], parity: readonly Parity[] = []): string {
  if (!results.length) return "This shard has no scenario.";
  const tiers = unique(results.map(({ tier }) => tier)).map((one) => results.filter(({ tier }) => tier === one));
  return [table(results), ...failures(results), skips(results), parityLines(parity), ...tiers.map(totals)]
    .filter(Boolean).join("\n\n");
}
