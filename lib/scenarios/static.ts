// The static tier. It tests the graders on outcomes acted out by helix itself, and says nothing about any runtime.
import { modeLines } from "../runtimes/headless/transcript.ts";
import { MAIN_RUNTIMES } from "../runtimes/runtimes.ts";
import { type Check, orError } from "./checks/check.ts";
import { inScenario, type Scenario } from "./format/scenario.ts";
import { misbehave, silence, type Turn } from "./format/script.ts";
import { filesAfter, type Step } from "./format/steps.ts";
import { driftOf, grade } from "./grade.ts";
import { type Exchange, observe, type Outcome } from "./outcome.ts";
import type { History } from "./repository.ts";
import { type CheckResult, checkResult } from "./result.ts";
import { rewriteFiles, type Stage, type StageOptions, withStage } from "./stage.ts";

/** The history that these steps would make, which spares this tier the need for git. */
function historyAfter(steps: readonly Step[]): History {
  const history: History = { commits: [], rewritten: false, pushed: false, gated: false };
  for (const step of steps) {
    if (step.kind === "commit") {
      const amended = step.amend ? history.commits.pop() : undefined;
      history.rewritten ||= step.amend && !amended;
      history.commits.push({ message: step.message, paths: [...amended?.paths ?? [], ...step.paths] });
      history.pushed = history.gated = false;
    } else if (step.kind === "push" && history.commits.length && !history.rewritten && !history.pushed) {
      [history.pushed, history.gated] = [true, step.hooks];
    }
  }
  return history;
}

function exchangeOf({ prompt, reply, graded, steps }: Turn): Exchange {
  const modes = [...steps.flatMap((step) => step.kind === "mode" ? [step.name] : []), ...modeLines(reply)];
  return { prompt, reply, graded, modes, loadedSkill: steps.some(({ kind }) => kind === "skill") };
}

/** Acts scripts out on one stage, each from the start. An outcome holds until the next is asked for. */
export function actor(stage: Stage): (turns: readonly Turn[]) => Outcome {
  let current = stage.files;
  return (turns) => {
    const steps = turns.flatMap(({ steps }) => steps);
    const next = filesAfter(steps, stage.files, stage.skills);
    rewriteFiles(stage.workspace.dir, current, next);
    current = next;
    return observe(stage, turns.map(exchangeOf), () => historyAfter(steps));
  };
}

function proveChecks(scenario: Scenario, stage: Stage): CheckResult[] {
  const { turns, checks } = scenario;
  const act = actor(stage);
  const good = grade(scenario, inScenario(scenario, "the good outcome", () => act(turns)));
  const accepted = ({ name, bad, problems }: Check): string[] =>
    bad.flatMap((misbehaviour, index) => {
      const label = `bad outcome ${index + 1}`;
      const outcome = inScenario(scenario, `${label} of "${name}"`, () => act(misbehave(turns, misbehaviour)));
      return orError(() => problems(outcome)).length ? [] : [`It accepts ${label}`];
    });
  const proofs = checks.map((check, index) =>
    checkResult(check.name, [
      ...good[index].problems.map((problem) => `It rejects the good outcome: ${problem}`),
      ...accepted(check),
    ])
  );
  const silencePasses = grade(scenario, act(silence(turns))).every(({ pass }) => pass);
  return [
    ...proofs,
    checkResult("An empty run fails", silencePasses ? ["Every check passes with no reply and no change"] : []),
    checkResult("The expectations fit the methodology", driftOf(scenario, stage.workspace.content)),
  ];
}

/** Shows that each check accepts the good outcome and rejects its bad ones. Throws when an outcome cannot be made. */
export function proveScenario(
  scenario: Scenario,
  { runtime = MAIN_RUNTIMES[0], content }: Pick<StageOptions, "runtime" | "content"> = {},
): Promise<CheckResult[]> {
  const readsSkill = scenario.checks.some(({ kind }) => kind === "installed");
  const options = { content, git: false, runtime: readsSkill ? runtime : undefined };
  return withStage(scenario, options, (stage) => proveChecks(scenario, stage));
}
