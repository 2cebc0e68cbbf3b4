import { sha256 } from "../base/hash.ts";
import { VERSION } from "../base/version.ts";
import { bundledContent } from "../project/content.ts";
import type { Scenario } from "./format/scenario.ts";
import { inParallel } from "./pool.ts";
import { beginSweep, earlierResult, endSweep, filmRun, type Provenance, saveRun } from "./recording/folder.ts";
import type { Result, Run } from "./result.ts";
import type { Runner, Settings } from "./runner.ts";
import { contentFiles } from "./stage.ts";

/** Some scenarios on some runtimes. */
export interface Sweep extends Settings {
  scenarios: readonly Scenario[];
  runtimes: readonly string[];
  runner: Runner;
  jobs: number;
  /** A folder for the recordings, from which an unfinished sweep also resumes. */
  out?: string;
  /** Whether to film each recording with vhs. */
  video?: boolean;
  onResult?: (result: Result, resumed: boolean) => void;
  onWarning?: (message: string) => void;
}

/** Every `total`th item from the `index`th, counting from 1, which spreads neighbours of like cost over the shards. */
export function shard<T>(items: readonly T[], index: number, total: number): T[] {
  return items.filter((_, place) => place % total === index - 1);
}

function selectionOf({ tier, scenarios, runtimes }: Sweep): string {
  return JSON.stringify([tier, scenarios.map(({ id }) => id), [...runtimes].sort()]);
}

/** Opens a sweep's folder, and returns what its runs should say of their origin. */
async function provenances(sweep: Sweep, out: string): Promise<(scenario: Scenario, runtime: string) => Provenance> {
  const { tier, caps, model, content = bundledContent, runtimes, runner } = sweep;
  const id = beginSweep(out, selectionOf(sweep));
  const shared = sha256(JSON.stringify([VERSION, tier, caps, model, [...contentFiles(content)]]));
  const versions = await inParallel(runtimes, runtimes.length, runner.version);
  return ({ hash }, runtime) => {
    const runtimeVersion = versions[runtimes.indexOf(runtime)];
    return { runtimeVersion, model, sweep: id, inputs: sha256([shared, hash, runtimeVersion].join()) };
  };
}

/** Runs a sweep, saving each run as it ends. The runs are in the order of the scenarios, then of the runtimes. */
export async function runSweep(sweep: Sweep): Promise<Run[]> {
  const { scenarios, runtimes, runner, jobs, out } = sweep;
  const provenanceOf = out === undefined ? undefined : await provenances(sweep, out);
  const pairs = scenarios.flatMap((scenario) => runtimes.map((runtime) => ({ scenario, runtime })));
  const recorded: typeof pairs = [];

  const runs = await inParallel(pairs, jobs, async ({ scenario, runtime }, signal) => {
    const from = provenanceOf?.(scenario, runtime);
    const earlier = from && earlierResult(out!, scenario, runtime, from);
    const run: Run = earlier ? { result: earlier } : await runner.run(scenario, runtime, signal);
    if (from && run.evidence) saveRun(out!, scenario, run.result, run.evidence, from);
    if (from && (earlier || run.evidence)) recorded.push({ scenario, runtime });
    sweep.onResult?.(run.result, earlier !== undefined);
    return run;
  });

  // Each film takes a browser and an encoder, which would slow the runs, so they come after.
  await inParallel(sweep.video ? recorded : [], 2, async ({ scenario, runtime }, signal) => {
    const problem = await filmRun(out!, scenario, runtime, signal);
    if (problem && !signal.aborted) sweep.onWarning?.(`vhs could not film ${scenario.name} on ${runtime}: ${problem}`);
  });
  if (out !== undefined) endSweep(out, selectionOf(sweep), runs.map(({ result }) => result));
  return runs;
}
