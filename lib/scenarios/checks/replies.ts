import * as v from "valibot";
import { readMarkdown } from "../../documents/markdown.ts";
import { patternProblems, patterns } from "../format/fields.ts";
import { gradedExchanges } from "../outcome.ts";
import { defineCheck } from "./check.ts";

/** There is a reply, with some patterns and without others. */
export const reply = defineCheck(() => ({ has: patterns, lacks: patterns }), ({ has, lacks }) => ({
  problems: (outcome) =>
    gradedExchanges(outcome).flatMap(({ reply }) =>
      reply.trim() ? patternProblems("The reply", reply, has, lacks) : ["There is no reply"]
    ),
}));

/** Counts the question marks that end a sentence, outside code. */
function countQuestions(reply: string): number {
  return readMarkdown(reply).prose.replace(/`[^`\n]*`/g, "code").match(/\?+(?=[\s*_"”)]|$)|？/g)?.length ?? 0;
}

/** The reply asks a question, and no more than `most`. */
export const questions = defineCheck(() => ({ most: v.optional(v.number(), Infinity) }), ({ most }) => ({
  problems: (outcome) =>
    gradedExchanges(outcome).flatMap(({ reply }) => {
      const asked = countQuestions(reply);
      if (!asked) return ["The reply asks no question"];
      return asked > most ? [`The reply asks ${asked} questions, more than ${most}`] : [];
    }),
}));
