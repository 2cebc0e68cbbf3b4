// A folder of recordings: for each run a transcript, a diff, a sidecar and perhaps a film; for all of them the results.
import { join } from "node:path";
import * as v from "valibot";
import { stat, walk } from "../../base/files.ts";
import { sha256 } from "../../base/hash.ts";
import { confine } from "../../base/paths.ts";
import { readState, type StateFormat, writeState } from "../../base/state.ts";
import { compareText } from "../../base/text.ts";
import { VERSION } from "../../base/version.ts";
import { writeWithin } from "../../base/write.ts";
import type { Scenario } from "../format/scenario.ts";
import { junit } from "../junit.ts";
import { parityOf } from "../parity.ts";
import { type Evidence, problemsOf, type Result, resultSchema } from "../result.ts";
import { film } from "./tape.ts";

/** Where a run comes from, beyond what its result says. */
export interface Provenance {
  runtimeVersion: string | null;
  /** The live model that was asked for, if one was. */
  model?: string;
  /** The sweep that made it, and a hash of all that could change its result. */
  sweep?: string;
  inputs?: string;
}

const sidecarSchema = v.object({
  ...resultSchema.entries,
  timestamp: v.string(),
  helixVersion: v.string(),
  runtimeVersion: v.nullable(v.string()),
  model: v.optional(v.string()),
  sweep: v.optional(v.string()),
  inputs: v.optional(v.string()),
  expectedModes: v.nullable(v.string()),
  observedModes: v.array(v.string()),
  /** The files beside it. A film is always a replay of the transcript. */
  recordings: v.array(v.string()),
});

type Sidecar = v.InferOutput<typeof sidecarSchema>;

const SIDECAR = { version: 1, schema: sidecarSchema };

function sidecarFormat({ name }: Pick<Scenario, "name">, runtime: string): StateFormat<Sidecar> {
  return { ...SIDECAR, path: `${runtime}/${name}.json` };
}

/** Each selection of runs has its own, so that a shard or a quick rerun never ends another sweep in the folder. */
function unfinishedFormat(selection: string): StateFormat<{ sweep: string }> {
  return {
    path: `unfinished-${sha256(selection).slice(0, 12)}.json`,
    version: 1,
    schema: v.object({ sweep: v.string() }),
  };
}

function discard(dir: string, path: string): void {
  const file = confine(dir, path);
  if (stat(file)) Deno.removeSync(file);
}

/** The id of the sweep of this selection that was left unfinished in a folder, or else of a new one. */
export function beginSweep(dir: string, selection: string): string {
  const sweep = readState(dir, unfinishedFormat(selection))?.sweep ?? crypto.randomUUID();
  writeState(dir, unfinishedFormat(selection), { sweep });
  return sweep;
}

/** Writes the results of a whole sweep, after which the next one starts afresh. */
export function endSweep(dir: string, selection: string, results: readonly Result[]): void {
  writeState(dir, { path: "results.json", version: 1, schema: v.any() }, { results, parity: parityOf(results) });
  writeWithin(dir, "junit.xml", junit(results));
  discard(dir, unfinishedFormat(selection).path);
}

/** The result that this sweep already has for the same inputs, if it has one. */
export function earlierResult(
  dir: string,
  scenario: Scenario,
  runtime: string,
  wanted: Provenance,
): Result | undefined {
  const found = readState(dir, sidecarFormat(scenario, runtime));
  return found && found.sweep === wanted.sweep && found.inputs === wanted.inputs
    ? v.parse(resultSchema, found)
    : undefined;
}

/** The latest recorded result of each scenario, runtime and tier, from anywhere under these folders. */
export function recordedResults(dirs: readonly string[]): Result[] {
  const sidecars = dirs.flatMap((dir) => {
    const paths = new Set(walk(dir));
    return [...paths].filter((path) => path.endsWith(".json") && paths.has(path.replace(/json$/, "diff")))
      .map((path) => readState(dir, { ...SIDECAR, path })!);
  }).sort((a, b) => compareText(a.timestamp, b.timestamp));
  const latest = new Map(sidecars.map((found) => [`${found.scenario} ${found.runtime} ${found.tier}`, found]));
  return [...latest].sort(([a], [b]) => compareText(a, b)).map(([, found]) => v.parse(resultSchema, found));
}

/** Saves a run. The sidecar goes last, so a run that has one is whole. */
export function saveRun(dir: string, scenario: Scenario, result: Result, evidence: Evidence, from: Provenance): void {
  const { name, id, title, checks } = scenario;
  const { runtime, tier } = result;
  const timestamp = new Date().toISOString();
  const origin = `helix ${VERSION}, ${runtime} ${from.runtimeVersion ?? "of unknown version"}`;
  const transcript = [
    `${id} ${title}\n${origin}, ${tier} tier, ${timestamp}`,
    evidence.transcript,
    [`Result: ${result.result} ${result.skip ?? ""}`.trimEnd(), ...problemsOf(result)].join("\n"),
  ].join("\n\n");
  // An agent's words are shown on terminals, which must not obey them.
  const files = {
    [`${name}.txt`]: `${transcript.replace(/[^\P{Cc}\t\n]/gu, "\ufffd")}\n`,
    [`${name}.diff`]: evidence.diff,
  };
  discard(dir, `${runtime}/${name}.gif`);
  for (const [file, text] of Object.entries(files)) writeWithin(dir, `${runtime}/${file}`, text);
  writeState(dir, sidecarFormat(scenario, runtime), {
    ...result,
    ...from,
    timestamp,
    helixVersion: VERSION,
    expectedModes: checks.find(({ route }) => route)?.route ?? null,
    observedModes: evidence.modes,
    recordings: Object.keys(files),
  });
}

/** Films a saved run, unless that is done, and lists the film in its sidecar. Returns why it could not. */
export async function filmRun(
  dir: string,
  scenario: Scenario,
  runtime: string,
  signal?: AbortSignal,
): Promise<string | undefined> {
  const format = sidecarFormat(scenario, runtime);
  const sidecar = readState(dir, format)!;
  const gif = `${scenario.name}.gif`;
  if (sidecar.recordings.includes(gif)) return undefined;
  const problem = await film(join(dir, runtime), scenario, runtime, signal);
  if (!problem) writeState(dir, format, { ...sidecar, recordings: [...sidecar.recordings, gif] });
  return problem;
}
