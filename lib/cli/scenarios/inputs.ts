import { resolve } from "node:path";
import { HelixError } from "../../base/errors.ts";
import { stat } from "../../base/files.ts";
import { unknownName } from "../../base/suggest.ts";
import { DRIVERS } from "../../runtimes/headless/drivers.ts";
import { loadScenarios, type Scenario } from "../../scenarios/format/scenario.ts";
import { bundledSources, folderSources } from "../../scenarios/format/sources.ts";
import type { Context } from "../context.ts";

/** Every runtime that the scenarios cover. */
export const RUNTIME_IDS: string[] = [...DRIVERS.map(({ id }) => id), "genie"];

/** The id of the runtime that a user means by its id or its program. */
export function runtimeId(word: string): string {
  const typed = word.toLowerCase();
  const id = DRIVERS.find(({ program }) => program === typed)?.id ?? typed;
  if (!RUNTIME_IDS.includes(id)) throw unknownName("runtime", word, RUNTIME_IDS);
  return id;
}

/** The folder given as `--out`, which need not exist yet. */
export function outFolder({ cwd }: Context, out: string): string {
  const dir = resolve(cwd, out);
  if (stat(dir)?.isDirectory ?? true) return dir;
  throw new HelixError("Cannot save here: this is not a folder", { path: out, help: "Give --out a folder" });
}

/** The scenarios in the folder given as `--from`, or else the bundled ones. */
export function scenariosFrom({ cwd }: Context, from?: string): Scenario[] {
  return loadScenarios(from === undefined ? bundledSources : folderSources(resolve(cwd, from), from));
}
