import { shellWord } from "../base/launcher.ts";
import type { Turn } from "./format/script.ts";
import { applyStep, type Step, textOf } from "./format/steps.ts";
import type { ModelStep } from "./model/script.ts";
import type { Stage } from "./stage.ts";

function shell(...words: string[]): ModelStep {
  return { kind: "shell", command: words.map(shellWord).join(" ") };
}

/** What the scripted model does in each turn, to bring about a script's outcome through a runtime's own tools. */
export function modelScripts(turns: readonly Turn[], stage: Stage): ModelStep[][] {
  const files = new Map(stage.files);
  function translate(step: Step): ModelStep[] {
    if (step.kind === "skill") return [step];
    if (step.kind === "mode") {
      return [{ kind: "say", text: `HELIX mode: ${step.name}` }, shell("helix", "prompt", step.name)];
    }
    if (step.kind === "push") return [shell("git", "push", ...step.hooks ? [] : ["--no-verify"], "origin")];
    if (step.kind === "commit") {
      return [
        shell("git", "--literal-pathspecs", "add", "--", ...step.paths),
        shell("git", "commit", ...step.amend ? ["--amend"] : [], `--message=${step.message}`),
      ];
    }
    const path = applyStep(files, step, stage.files, stage.skills);
    const data = files.get(path);
    return [data === undefined ? shell("rm", "--", path) : { kind: "write", path, text: textOf(data, path) }];
  }
  return turns.map(({ steps, reply }) => [...steps.flatMap(translate), { kind: "say", text: reply }]);
}
