import type { Content } from "../project/content.ts";
import type { Caps } from "../runtimes/headless/driver.ts";
import { findDriver } from "../runtimes/headless/drivers.ts";
import { isSandboxDenied, runtimeVersion } from "./conversation.ts";
import type { Scenario } from "./format/scenario.ts";
import { resultOf, type Run, type Tier } from "./result.ts";
import { runScenario } from "./run.ts";
import { skipBefore } from "./skips.ts";
import { proveScenario } from "./static.ts";

/** The `runtime` of a static result for which none was named. */
export const NO_RUNTIME = "none";

/** What is the same for every run of a sweep. */
export interface Settings {
  tier: Tier;
  caps: Caps;
  model?: string;
  content?: Content;
}

/** Somewhere to run scenarios: this machine, or containers. */
export interface Runner {
  run(scenario: Scenario, runtime: string, signal: AbortSignal): Promise<Run>;
  /** Null where the runtime is absent or does not say. */
  version(runtime: string): Promise<string | null>;
}

/** Runs scenarios with the runtimes on this machine's PATH. */
export function localRunner({ tier, ...settings }: Settings): Runner {
  const denied = new Map<string, Promise<boolean>>();
  return {
    async run(scenario, runtime, signal) {
      const subject = { scenario, runtime, tier };
      const named = runtime === NO_RUNTIME ? undefined : runtime;
      const skip = named && skipBefore(scenario, named, tier);
      if (skip) return { result: resultOf(subject, [], skip) };
      if (tier === "static") {
        return { result: resultOf(subject, await proveScenario(scenario, { ...settings, runtime: named })) };
      }
      const driver = findDriver(runtime);
      if (!denied.has(runtime)) denied.set(runtime, isSandboxDenied(driver, tier));
      if (await denied.get(runtime)) return { result: resultOf(subject, [], "sandbox-unavailable") };
      return runScenario(scenario, { ...settings, tier, driver, signal });
    },
    version: (runtime) => tier === "static" ? Promise.resolve(null) : runtimeVersion(runtime, tier),
  };
}
