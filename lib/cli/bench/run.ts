import { basename, dirname, resolve } from "node:path";
import { HelixError } from "../../base/errors.ts";
import { requireText } from "../../base/files.ts";
import { realPath } from "../../base/paths.ts";
import { findProgram } from "../../base/programs.ts";
import { refuseToNest } from "../../modes/run/launch.ts";
import { folderContent } from "../../project/content.ts";
import { findDriver } from "../../runtimes/headless/drivers.ts";
import { requireProgram } from "../../runtimes/headless/run.ts";
import { baselinePath, noBaseline } from "../../scenarios/bench/baseline.ts";
import { type Brief, BUNDLED_BRIEF, loadBrief } from "../../scenarios/bench/brief.ts";
import { armsOf, type Plan, planBench } from "../../scenarios/bench/plan.ts";
import { runBench } from "../../scenarios/bench/run.ts";
import type { Setting } from "../../scenarios/bench/trial.ts";
import { isSandboxDenied } from "../../scenarios/conversation.ts";
import { bundledSources, folderSources } from "../../scenarios/format/sources.ts";
import type { Context } from "../context.ts";
import { print, printJson, printWarning, warn } from "../output.ts";
import { capsFor, type LimitOptions } from "../run_limits.ts";
import { outFolder } from "../scenarios/inputs.ts";
import { requireLiveSetUp } from "../scenarios/run.ts";
import { formatPlan, formatResult, formatTrial } from "./text.ts";

interface BenchOptions extends LimitOptions {
  writeBaseline?: boolean;
  candidate?: string;
  injection?: boolean;
  tier: Setting["tier"];
  runtime: string;
  runs: number;
  target?: string[];
  brief?: string;
  out?: string;
  jobs: number;
  dryRun?: boolean;
  json?: boolean;
}

function briefFrom({ cwd }: Context, path?: string): Brief {
  if (path === undefined) return loadBrief(bundledSources, BUNDLED_BRIEF);
  requireText(resolve(cwd, path), path);
  const file = realPath(resolve(cwd, path));
  return loadBrief(folderSources(dirname(file), dirname(path)), basename(file));
}

function planFrom(context: Context, options: BenchOptions): Plan {
  const { tier, model } = options;
  const driver = findDriver(options.runtime);
  const setting = { brief: briefFrom(context, options.brief), driver, tier, model, caps: capsFor(driver, options) };
  const folder = options.candidate === undefined ? undefined : resolve(context.cwd, options.candidate);
  const candidate = folder === undefined ? undefined : folderContent(folder, folder);
  return planBench(context.project(), setting, { ...options, candidate, targets: options.target });
}

function planJson(plan: Plan): object {
  const { brief, driver, tier, model, caps } = plan.setting;
  const arms = armsOf(plan).map(({ name, injection }) => ({ name, injection, runs: plan.runs }));
  return { brief: brief.name, runtime: driver.id, tier, model, caps, arms, runs: arms.length * plan.runs };
}

async function requireSetUp({ brief, driver, tier }: Setting): Promise<void> {
  if (tier === "live") {
    refuseToNest("Ask the user to run the bench");
    requireLiveSetUp([driver.id], { runtime: [driver.id] });
  }
  requireProgram(driver);
  for (const program of brief.programs.filter((name) => !findProgram(name))) {
    throw new HelixError(`The brief needs "${program}", which is not on PATH`, { help: "Install it" });
  }
  if (await isSandboxDenied(driver, tier)) {
    throw new HelixError(`${driver.label} cannot start its sandbox here, so every run would score nothing`, {
      help: "Run the bench where user namespaces are allowed, or on another runtime",
    });
  }
}

/** `helix bench`. */
export async function bench(context: Context, options: BenchOptions): Promise<void> {
  const plan = planFrom(context, options);
  const { setting } = plan;
  plan.warnings.forEach(printWarning);
  const refusal = plan.baseline || plan.record ? undefined : noBaseline(plan.dir, setting);
  if (options.dryRun) {
    if (refusal) printWarning(`${refusal.message}. --write-baseline adds ${plan.runs} runs to record one`);
    return options.json ? printJson(planJson(plan)) : print(formatPlan(plan));
  }
  if (refusal) throw refusal;
  await requireSetUp(setting);
  warn(formatPlan(plan));

  let finished = 0;
  const result = await runBench(plan, {
    jobs: options.jobs,
    out: options.out === undefined ? undefined : outFolder(context, options.out),
    onTrial(...trial) {
      finished++;
      warn(formatTrial(...trial));
    },
  }).catch((error) => {
    if (finished) warn("The finished runs are kept: the same command resumes");
    throw error;
  });

  const { baseline, runtimeVersion, comparisons } = result;
  if (baseline.runtimeVersion !== runtimeVersion) {
    printWarning(
      `The baseline ran on version ${baseline.runtimeVersion} of the runtime, and this on ${runtimeVersion}`,
    );
  }
  if (options.json) printJson({ ...planJson(plan), ...result, baseline: { path: baselinePath(setting), ...baseline } });
  else print(formatResult(plan, result));
  if (comparisons.length && !comparisons.some(({ verdict }) => verdict === "keep")) context.exitCode = 1;
}
