import * as v from "valibot";
import type { Workspace } from "../../project/project.ts";
import { words } from "../format/fields.ts";
import { gradedExchanges } from "../outcome.ts";
import { defineCheck } from "./check.ts";
import { evidenceProblems } from "./citations.ts";
import { modeNames, unknownModes } from "./routing.ts";

const FIELDS = ["destination", "deliverable", "next mode", "evidence"];
const FIELD_LINE = new RegExp(`^[-*+_>\\d. \\t]*(${FIELDS.join("|")})[*_]*:[*_ \\t]*(\\S.*)`, "gim");

type Handoff = Map<string, string>;

/** Each handoff opens with its destination. An `Evidence:` line before that belongs to a finding. */
function handoffsIn(reply: string): Handoff[] {
  const handoffs: Handoff[] = [];
  for (const [, name, value] of reply.matchAll(FIELD_LINE)) {
    const field = name.toLowerCase();
    if (field === "destination") handoffs.push(new Map());
    if (!handoffs.at(-1)?.has(field)) handoffs.at(-1)?.set(field, value);
  }
  return handoffs;
}

function handoffProblems(workspace: Workspace, fields: Handoff, next?: string[]): string[] {
  const absent = FIELDS.filter((field) => !fields.has(field));
  if (absent.length) return [`A handoff has no ${absent.join(" and no ")}`];
  const mode = /[\w-]+/.exec(fields.get("next mode")!.toLowerCase())?.[0] ?? "";
  const allowed = next ? next.includes(mode) : modeNames(workspace.content).has(mode);
  return [
    ...allowed ? [] : [`A handoff's next mode is "${mode}", not ${next?.join(" or ") ?? "a mode"}`],
    ...evidenceProblems(workspace, "A handoff", fields.get("evidence")!),
  ];
}

/** The reply hands off, with all four fields, a real next mode and evidence that exists. */
export const handoff = defineCheck(
  () => ({ next: v.optional(words), most: v.optional(v.number(), Infinity) }),
  ({ next, most }) => ({
    problems: (outcome) =>
      gradedExchanges(outcome).flatMap(({ reply }) => {
        const handoffs = handoffsIn(reply);
        if (!handoffs.length) return ["The reply has no handoff"];
        if (handoffs.length > most) return [`The reply has ${handoffs.length} handoffs, more than ${most}`];
        return handoffs.flatMap((fields) => handoffProblems(outcome.workspace, fields, next));
      }),
    drift: (content) => unknownModes(content, "next", next ?? []),
  }),
);
