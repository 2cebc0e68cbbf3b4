import { resolve } from "node:path";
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

/** The scenarios in the folder given as `--from`, or else the bundled ones. */
export function scenariosFrom({ cwd }: Context, from?: string): Scenario[] {
  return loadScenarios(from === undefined ? bundledSources : folderSources(resolve(cwd, from), from));
}
