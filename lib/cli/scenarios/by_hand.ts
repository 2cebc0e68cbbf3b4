import { resolve } from "node:path";
import { HelixError } from "../../base/errors.ts";
import { requireFolder, requireText } from "../../base/files.ts";
import { isWithin, realPath } from "../../base/paths.ts";
import { findScenario } from "../../scenarios/format/scenario.ts";
import { gradeByHand, skipByHand, stageByHand } from "../../scenarios/manual.ts";
import { saveRun } from "../../scenarios/recording/folder.ts";
import { resultOf, type Run } from "../../scenarios/result.ts";
import type { Context } from "../context.ts";
import { print, printJson } from "../output.ts";
import { outFolder, runtimeId, scenariosFrom } from "./inputs.ts";
import { formatResults } from "./text.ts";

interface StageOptions {
  from?: string;
  runtime: string;
}

interface GradeOptions extends StageOptions {
  reply?: string[];
  skip?: "catalog-unreachable";
  out?: string;
  json?: boolean;
}

/** `helix scenarios stage`. */
export function stage(context: Context, word: string, dir: string, { from, runtime }: StageOptions): void {
  const scenario = findScenario(scenariosFrom(context, from), word);
  stageByHand(scenario, runtimeId(runtime), resolve(context.cwd, dir), dir);
  const prompts = scenario.turns.map(({ prompt, fresh }) =>
    `${fresh ? "In a new conversation, send" : "Then send"}:\n${prompt.replace(/^/gm, "  ")}`
  );
  const next = 'Save the answer outside that folder, then run "helix scenarios grade".';
  print([`Staged ${scenario.name} in ${dir}.`, ...prompts, next].join("\n\n"));
}

function readReplies({ cwd }: Context, dir: string, paths: string[]): string[] {
  requireFolder(resolve(cwd, dir), dir, 'Give the folder that "helix scenarios stage" made');
  return paths.map((path) => {
    const file = realPath(resolve(cwd, path));
    if (!isWithin(realPath(resolve(cwd, dir)), file)) return requireText(file, path);
    throw new HelixError("The reply is inside the project, so it would count as a change", {
      path,
      help: "Move it out",
    });
  });
}

/** `helix scenarios grade`. */
export async function grade(context: Context, word: string, dir: string, options: GradeOptions): Promise<void> {
  const scenario = findScenario(scenariosFrom(context, options.from), word);
  const runtime = runtimeId(options.runtime);
  const replies = readReplies(context, dir, options.reply ?? []);
  const skip = skipByHand(scenario, runtime, options.skip);
  const { result, evidence }: Run = skip
    ? { result: resultOf({ scenario, runtime, tier: "manual" }, [], skip) }
    : await gradeByHand(scenario, runtime, resolve(context.cwd, dir), replies);
  if (options.out !== undefined) {
    const kept = evidence ?? { modes: [], transcript: replies.join("\n\n"), diff: "" };
    saveRun(outFolder(context, options.out), scenario, result, kept, { runtimeVersion: null });
  }
  if (options.json) printJson({ results: [result] });
  else print(formatResults([result]));
  context.exitCode = result.result === "fail" ? 1 : 0;
}
