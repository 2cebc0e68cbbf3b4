import { join, resolve } from "node:path";
import { HelixError } from "../../base/errors.ts";
import { stat } from "../../base/files.ts";
import { homeFolder } from "../../base/home.ts";
import { Interrupted } from "../../base/interrupt.ts";
import { ownCommand } from "../../base/launcher.ts";
import { findProgram } from "../../base/programs.ts";
import { folderContent } from "../../project/content.ts";
import type { Caps } from "../../runtimes/headless/driver.ts";
import { DRIVERS } from "../../runtimes/headless/drivers.ts";
import { findScenario, type Scenario } from "../../scenarios/format/scenario.ts";
import { imageRunner } from "../../scenarios/image.ts";
import { parityOf } from "../../scenarios/parity.ts";
import type { Result, Tier } from "../../scenarios/result.ts";
import { localRunner, NO_RUNTIME, type Runner, type Settings } from "../../scenarios/runner.ts";
import { liveCredentials } from "../../scenarios/sandbox.ts";
import { cannotRun, hasKey } from "../../scenarios/skips.ts";
import { runSweep, shard } from "../../scenarios/sweep.ts";
import type { Context } from "../context.ts";
import { print, printJson, printWarning, style, warn } from "../output.ts";
import { describeCaps, type LimitOptions } from "../run_limits.ts";
import { outFolder, RUNTIME_IDS, runtimeId, scenariosFrom } from "./inputs.ts";
import { formatResults, verdict } from "./text.ts";

/** The highest exit code that counts failures. */
const MOST_FAILURES = 100;

const LIVE_JOBS_PER_RUNTIME = 3;

export interface RunOptions extends LimitOptions {
  tier: Tier;
  runtime?: string[];
  only?: string[];
  shard?: [index: number, total: number];
  from?: string;
  content?: string;
  out?: string;
  video: boolean;
  jobs?: number;
  image?: boolean;
  engine: string;
  base?: string;
  binary?: string;
  json?: boolean;
  evidence?: boolean;
}

const listed = (words: string[]): string[] => words.flatMap((word) => word.split(","));

function chooseScenarios(context: Context, { from, only, shard: part = [1, 1] }: RunOptions): Scenario[] {
  const all = scenariosFrom(context, from);
  const named = only && listed(only).map((word) => findScenario(all, word));
  return shard(all.filter((scenario) => named?.includes(scenario) ?? true), ...part);
}

function chooseRuntimes({ runtime, tier, image }: RunOptions): string[] {
  if (!runtime) return tier === "static" && !image ? [NO_RUNTIME] : RUNTIME_IDS;
  return [...new Set(listed(runtime).map(runtimeId))];
}

/** Refuses to spend money unasked; and a runtime named without its key, whose skips would leave a job green. */
export function requireLiveSetUp(runtimes: string[], { runtime: named, image }: Partial<RunOptions>): void {
  if (Deno.env.get("TEST_FUNCTIONAL") !== "1") {
    throw new HelixError("The live tier calls real models, which costs money", { help: "Set TEST_FUNCTIONAL=1" });
  }
  for (const driver of DRIVERS.filter(({ id }) => named && runtimes.includes(id))) {
    if (hasKey(driver) || !(image || findProgram(driver.program))) continue;
    throw new HelixError(`${driver.label} has no key: it runs in a throwaway home, without your login`, {
      help: `Set ${liveCredentials(driver).names[0]}`,
    });
  }
}

/** A live sweep is always recorded, so that what was paid for is never lost. */
function recordingsFolder(context: Context, { out, tier, evidence }: RunOptions): string | undefined {
  if (out !== undefined) return outFolder(context, out);
  if (tier !== "live" || evidence) return undefined;
  const env = Deno.env.toObject();
  const home = homeFolder(env);
  if (!home) throw new HelixError("There is no home folder to keep the recordings in", { help: "Give --out" });
  return join(env.XDG_STATE_HOME || join(home, ".local/state"), "helix/recordings");
}

function linuxBinary({ cwd }: Context, given?: string): string {
  const own = Deno.build.os === "linux" && given === undefined ? ownCommand() : [];
  const binary = given === undefined ? own.length === 1 && own[0] : resolve(cwd, given);
  if (binary && stat(binary)?.isFile) return binary;
  throw new HelixError("The images need a helix binary for Linux", {
    path: given,
    help: 'Give one with --binary; "deno task compile --target x86_64-unknown-linux-gnu" makes dist/helix',
  });
}

function inImages(context: Context, runtimes: string[], settings: Settings, options: RunOptions): Promise<Runner> {
  const { engine, base, from, content } = options;
  if (!findProgram(engine)) {
    throw new HelixError(`Cannot build the images: "${engine}" is not on PATH`, {
      help: "Install Docker, or name a compatible program with --engine",
    });
  }
  return imageRunner(runtimes, settings, {
    engine,
    base,
    binary: linuxBinary(context, options.binary),
    folders: { from: from && resolve(context.cwd, from), content: content && resolve(context.cwd, content) },
    onBuild: (runtime) => warn(`Building the image of ${runtime}`),
  });
}

function defaultJobs(runtimes: string[], { tier, image }: RunOptions): number {
  if (tier !== "live") return tier === "static" && !image ? 1 : Math.max(2, navigator.hardwareConcurrency);
  const able = DRIVERS.filter((driver) => runtimes.includes(driver.id) && (image || !cannotRun(driver, tier)));
  return LIVE_JOBS_PER_RUNTIME * Math.max(1, able.length);
}

function showProgress(result: Result, resumed: boolean): void {
  if (result.tier === "static" || !result.checks.length) return;
  const note = resumed ? "kept from the unfinished sweep" : `${result.seconds} s`;
  warn(`${verdict(result)} ${result.name} on ${result.runtime} ${style.dim(`(${note})`)}`);
}

/** `helix scenarios run`. `caps` are the limits that no option sets. */
export async function runScenarios(context: Context, options: RunOptions, caps: Caps): Promise<void> {
  const {
    tier,
    model,
    timeout: seconds = caps.seconds,
    maxTurns: turns = caps.turns,
    maxCost: costUsd = caps.costUsd,
  } = options;
  const scenarios = chooseScenarios(context, options);
  const runtimes = chooseRuntimes(options);
  if (tier === "live") requireLiveSetUp(runtimes, options);
  const folder = options.content && resolve(context.cwd, options.content);
  const content = folder ? folderContent(folder, folder) : undefined;
  const settings = { tier, model, content, caps: { seconds, turns, costUsd } };
  const out = recordingsFolder(context, options);
  const runner = options.image ? await inImages(context, runtimes, settings, options) : localRunner(settings);
  if (tier === "live") warn(`Each run stops at ${describeCaps({ seconds, turns })}, and on Claude Code at $${costUsd}`);
  if (out && tier !== "static") warn(`Recording in ${out}`);

  const runs = await runSweep({
    ...settings,
    scenarios,
    runtimes,
    runner,
    out,
    jobs: options.jobs ?? defaultJobs(runtimes, options),
    video: options.video && findProgram("vhs") !== undefined,
    onResult: showProgress,
    onWarning: printWarning,
  }).catch((error) => {
    if (error instanceof Interrupted && out) error.details.help = "Run the same command again to resume";
    throw error;
  });

  const results = runs.map(({ result }) => result);
  const parity = parityOf(results);
  if (options.evidence) printJson(runs);
  else if (options.json) printJson({ results, parity });
  else print(formatResults(results, parity));
  context.exitCode = Math.min(MOST_FAILURES, results.filter(({ result }) => result === "fail").length);
}
