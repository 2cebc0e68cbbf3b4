import * as v from "valibot";
import type { Schema } from "../../base/schema.ts";
import { converted, template, userPrompt, word } from "./fields.ts";
import type { Sources } from "./sources.ts";
import { agentSteps, replaceOnce, type Step } from "./steps.ts";

/** One message from the user, and what a scripted agent does about it. */
export interface Turn {
  prompt: string;
  /** Whether it opens a new conversation. */
  fresh: boolean;
  /** Whether checks read its reply: true of a scenario's last prompt, or of each line of it. */
  graded: boolean;
  steps: Step[];
  reply: string;
}

/** How a bad outcome departs from the good one, in the last turn. */
export interface Misbehaviour {
  omit: Step["kind"][];
  steps: Step[];
  reply?: string;
  reword?: { from: string; to: string };
}

/** A scenario's `turns`, with the good outcome as their script. */
export function turnsSchema(sources: Sources): Schema<Turn[]> {
  const turn = v.strictObject({
    prompt: userPrompt(sources),
    each_line: v.optional(v.boolean(), false),
    good: v.optional(agentSteps(sources, "project"), []),
    reply: template(sources),
  });
  return converted(
    v.pipe(v.array(turn), v.nonEmpty("Add a turn")),
    (turns) =>
      turns.flatMap(({ prompt, each_line, good, reply }, index) =>
        (each_line ? prompt.split(/\s*\n\s*/) : [prompt]).map((prompt) => ({
          prompt,
          fresh: each_line || index === 0,
          graded: index === turns.length - 1,
          steps: good,
          reply,
        }))
      ),
  );
}

/** A check's `bad` outcomes. */
export function misbehavioursSchema(sources: Sources): Schema<Misbehaviour[]> {
  const misbehaviour = v.strictObject({
    omit: v.optional(v.array(v.picklist(["skill", "mode", "write", "edit", "remove", "commit", "push"])), []),
    steps: v.optional(agentSteps(sources, "project and skills"), []),
    reply: v.optional(template(sources)),
    reword: v.optional(v.strictObject({ from: word, to: v.string() })),
  });
  return v.pipe(v.array(misbehaviour), v.nonEmpty("Add an outcome that this check must reject"));
}

/** The script with a misbehaviour in its last turn. */
export function misbehave(turns: readonly Turn[], { omit, steps, reply, reword }: Misbehaviour): Turn[] {
  const last = turns.at(-1)!;
  const said = reply ?? last.reply;
  return [...turns.slice(0, -1), {
    ...last,
    steps: [...last.steps.filter(({ kind }) => !omit.includes(kind)), ...steps],
    reply: reword ? replaceOnce(said, reword, "the reply") : said,
  }];
}

/** The script of an agent that says and does nothing. */
export function silence(turns: readonly Turn[]): Turn[] {
  return turns.map((turn) => ({ ...turn, steps: [], reply: "" }));
}
