// Outcomes captured by hand, from a runtime that helix cannot drive.
import { HelixError } from "../base/errors.ts";
import { stat } from "../base/files.ts";
import { realPath } from "../base/paths.ts";
import { count } from "../base/text.ts";
import { modeLines } from "../runtimes/headless/transcript.ts";
import { RUNTIMES } from "../runtimes/runtimes.ts";
import type { Scenario } from "./format/scenario.ts";
import { grade } from "./grade.ts";
import { observe } from "./outcome.ts";
import { structureOf } from "./parity.ts";
import { describeRun } from "./recording/text.ts";
import { resultOf, type Run } from "./result.ts";
import { lacksGit, type SkipReason } from "./skips.ts";
import { type StageOptions, stageProject, withStage } from "./stage.ts";

/** Genie has no git, and its skill is installed in the workspace rather than the project. */
function stagingFor(runtime: string): StageOptions {
  return RUNTIMES.some(({ id }) => id === runtime) ? { runtime } : { git: false };
}

/** Writes a scenario's starting project into a new or empty folder. `shown` names that in errors. */
export function stageByHand(scenario: Scenario, runtime: string, dir: string, shown: string): void {
  const found = stat(dir);
  if (found && !(found.isDirectory && ![...Deno.readDirSync(dir)].length)) {
    throw new HelixError("Cannot stage here: it is not an empty folder", { path: shown, help: "Name a new folder" });
  }
  Deno.mkdirSync(dir, { recursive: true });
  stageProject(dir, scenario, stagingFor(runtime));
}

/** Why an outcome is not graded. A claimed skip counts only where the scenario allows it, so it hides no failure. */
export function skipByHand(
  scenario: Scenario,
  runtime: string,
  claimed?: "catalog-unreachable",
): SkipReason | undefined {
  if (lacksGit(scenario, runtime)) return "no-shell";
  if (!claimed || scenario.needs.includes("catalog")) return claimed;
  throw new HelixError(`${scenario.name} does not need the catalog, so it cannot be skipped`, {
    help: "Grade it with --reply",
  });
}

/** Grades a project that `stageByHand` made and an agent then changed, with its answer to each graded prompt. */
export function gradeByHand(scenario: Scenario, runtime: string, folder: string, replies: string[]): Promise<Run> {
  const prompts = scenario.turns.filter(({ graded }) => graded).map(({ prompt }) => prompt);
  if (replies.length !== prompts.length) {
    throw new HelixError(`${scenario.name} needs ${count(prompts.length, "reply", "replies")}, not ${replies.length}`, {
      help: "Save the agent's whole answer to each graded prompt in a file, and give the files to --reply in order",
    });
  }
  const exchanges = replies.map((reply, index) => (
    { prompt: prompts[index], reply, modes: modeLines(reply), loadedSkill: false, graded: true }
  ));
  return withStage(scenario, { ...stagingFor(runtime), git: false }, (stage) => {
    const dir = realPath(folder);
    const outcome = observe({ ...stage, workspace: { ...stage.workspace, dir, cwd: dir } }, exchanges);
    // What cannot be seen in the project is left out, rather than passed.
    const visible = { ...scenario, checks: scenario.checks.filter(({ kind }) => stage.skills || kind !== "installed") };
    const result = resultOf({ scenario, runtime, tier: "manual" }, grade(visible, outcome));
    return { result: { ...result, structure: structureOf(visible, outcome) }, evidence: describeRun(outcome) };
  });
}
