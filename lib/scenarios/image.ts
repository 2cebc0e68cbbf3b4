// Runs each scenario in a container of its own. Nothing is mounted for writing: the result comes back on stdout.
import { join } from "node:path";
import * as v from "valibot";
import { HelixError } from "../base/errors.ts";
import { Interrupted } from "../base/interrupt.ts";
import { type ProcessResult, runProcess } from "../base/process.ts";
import { findProgram } from "../base/programs.ts";
import { validate } from "../base/schema.ts";
import { parseJson } from "../base/state.ts";
import { VERSION } from "../base/version.ts";
import { files } from "../project/assets/fixtures.ts";
import { type Driver, flag } from "../runtimes/headless/driver.ts";
import { DRIVERS, findDriver } from "../runtimes/headless/drivers.ts";
import { versionIn } from "./conversation.ts";
import { resultOf, runSchema } from "./result.ts";
import { localRunner, type Runner, type Settings } from "./runner.ts";
import { liveCredentials } from "./sandbox.ts";
import { hasKey } from "./skips.ts";
import { inScratchFolder } from "./stage.ts";

export interface ImageOptions {
  /** Docker, or a program that takes its `build` and `run` commands. */
  engine: string;
  /** A Linux build of helix. */
  binary: string;
  /** The image to build on, in place of each Dockerfile's own. */
  base?: string;
  /** The absolute folders given as `--from` and `--content`. */
  folders: { from?: string; content?: string };
  onBuild?: (runtime: string) => void;
}

function imageOf(runtime: string): string {
  return `helix-${runtime}:${VERSION}`;
}

function failure(what: string, { stderr, code }: ProcessResult): HelixError {
  return new HelixError(`${what} ended with exit code ${code}:\n${stderr.trim().split("\n").slice(-12).join("\n")}`);
}

function buildImage({ id }: Driver, { engine, binary, base }: ImageOptions): Promise<void> {
  return inScratchFolder(async (context) => {
    Deno.writeTextFileSync(join(context, "Dockerfile"), files[`tests/workflows/${id}/Dockerfile`]);
    Deno.mkdirSync(join(context, "dist"));
    Deno.copyFileSync(binary, join(context, "dist/helix"));
    // DDx is on no registry, so its image takes this machine's copy.
    const ddx = id === "ddx" && findProgram("ddx");
    if (ddx) Deno.copyFileSync(ddx, join(context, "dist/ddx"));
    const from = base ? [`--build-arg=BASE=${base}`] : [];
    const built = await runProcess([engine, "build", ...from, `--tag=${imageOf(id)}`, context]);
    if (!built.success) throw failure(`Building the image of ${id}`, built);
  });
}

/** The engine's flags. Keys go by name, so that they show in no list of processes. */
function containerFlags(driver: Driver, { tier }: Settings, { folders }: ImageOptions): string[] {
  const mounted = Object.entries(folders).filter(([, folder]) => folder);
  const owner = mounted.length ? Deno.statSync(mounted[0][1]).uid : null;
  const keys = Object.keys(liveCredentials(driver).env);
  return [
    ...tier === "live" ? ["TEST_FUNCTIONAL", ...keys].map((name) => `--env=${name}`) : ["--network=none"],
    ...mounted.map(([name, folder]) => `--volume=${folder}:/${name}:ro`),
    ...owner ? [`--user=${owner}`] : [],
  ];
}

function innerFlags({ tier, caps, model }: Settings, { folders }: ImageOptions): string[] {
  const values = {
    tier,
    model,
    timeout: caps.seconds,
    "max-turns": caps.turns,
    "max-cost": caps.costUsd,
    from: folders.from && "/from",
    content: folders.content && "/content",
  };
  return Object.entries(values).flatMap(([name, value]) => flag(name, value));
}

/** Builds the images of these runtimes, and returns a runner that uses them. A runtime with no image is left as it is. */
export async function imageRunner(
  runtimes: readonly string[],
  settings: Settings,
  image: ImageOptions,
): Promise<Runner> {
  const drivers = DRIVERS.filter(({ id }) => runtimes.includes(id));
  for (const driver of drivers) {
    image.onBuild?.(driver.id);
    await buildImage(driver, image);
  }
  const hasImage = (runtime: string): boolean => drivers.some(({ id }) => id === runtime);
  const contained = (runtime: string, command: string[], signal?: AbortSignal): Promise<ProcessResult> => {
    const flags = containerFlags(findDriver(runtime), settings, image);
    return runProcess([image.engine, "run", "--rm", ...flags, imageOf(runtime), ...command], { signal });
  };
  return {
    async run(scenario, runtime, signal) {
      if (!hasImage(runtime)) return localRunner(settings).run(scenario, runtime, signal);
      if (settings.tier === "live" && !hasKey(findDriver(runtime))) {
        return { result: resultOf({ scenario, runtime, tier: "live" }, [], "no-credentials") };
      }
      const chosen = [`--runtime=${runtime}`, `--only=${scenario.id}`, "--evidence"];
      const ran = await contained(
        runtime,
        ["helix", "scenarios", "run", ...innerFlags(settings, image), ...chosen],
        signal,
      );
      if (signal.aborted) throw new Interrupted("Interrupted");
      const container = `The container for ${scenario.name} on ${runtime}`;
      if (ran.code > 1 || !ran.stdout) throw failure(container, ran);
      return validate(v.tuple([runSchema]), parseJson(ran.stdout, container), container)[0];
    },
    version: async (runtime) =>
      hasImage(runtime) ? versionIn(await contained(runtime, [findDriver(runtime).program, "--version"])) : null,
  };
}
