import * as v from "valibot";
import { expectationLines, type TextFile } from "../../checks/expectations/lines.ts";
import { loadModes } from "../../modes/modes.ts";
import type { Content } from "../../project/content.ts";
import { expectation } from "../format/fields.ts";
import { type Exchange, gradedExchanges } from "../outcome.ts";
import { defineCheck } from "./check.ts";

/** One line of an `expected-mode.txt`: `align | evolve` is either, and `check?` may be left out. */
interface Stop {
  modes: string[];
  optional: boolean;
}

function readRoute(expected: TextFile): Stop[] {
  return expectationLines(expected, "frame").filter(({ text }) => text !== "none").map(({ text }) => ({
    modes: text.replace(/\?$/, "").split("|").map((name) => name.trim()),
    optional: text.endsWith("?"),
  }));
}

const namesByContent = new WeakMap<Content, Map<string, string>>();

/** Each mode's name, by its name and its aliases. */
export function modeNames(content: Content): Map<string, string> {
  if (!namesByContent.has(content)) {
    const pairs = loadModes(content).flatMap(({ name, aliases }) =>
      [name, ...aliases].map((key) => [key, name] as const)
    );
    namesByContent.set(content, new Map(pairs));
  }
  return namesByContent.get(content)!;
}

/** A problem for each of these names that is no mode. `path` says where they are written. */
export function unknownModes(content: Content, path: string, names: string[]): string[] {
  return names.filter((name) => !modeNames(content).has(name)).map((name) => `${path}: there is no mode "${name}"`);
}

/** Whether the modes visit each required stop in order, and none lies off the route. */
function follows(route: Stop[], modes: string[]): boolean {
  const required = route.filter(({ optional }) => !optional);
  let reached = 0;
  for (const name of modes) if (required[reached]?.modes.includes(name)) reached++;
  return reached === required.length && modes.every((name) => route.some((stop) => stop.modes.includes(name)));
}

/** The agent took the expected route through the modes. With `none`, it did not even load the skill. */
export const mode = defineCheck(
  (sources) => ({ expect: expectation(sources), skill_allowed: v.optional(v.boolean(), false) }),
  ({ expect, skill_allowed }) => {
    const route = readRoute(expect);
    const wanted = route.map(({ modes, optional }) => modes.join(" or ") + (optional ? " (optional)" : ""))
      .join(", then ") || "no mode";
    function judge({ modes, loadedSkill }: Exchange, content: Content): string[] {
      const canonical = (name: string): string => modeNames(content).get(name) ?? name;
      const stops = route.map((stop) => ({ ...stop, modes: stop.modes.map(canonical) }));
      if (!follows(stops, modes.map(canonical))) {
        return [`Expected ${wanted}; saw ${modes.join(", then ") || "no mode"}`];
      }
      return loadedSkill && !route.length && !skill_allowed ? ["The skill was loaded"] : [];
    }
    return {
      route: wanted,
      problems: (outcome) => gradedExchanges(outcome).flatMap((exchange) => judge(exchange, outcome.workspace.content)),
      drift: (content) => unknownModes(content, expect.path, route.flatMap(({ modes }) => modes)),
    };
  },
);

/** The reply names every mode of a list. */
export const listsModes = defineCheck((sources) => ({ expect: expectation(sources) }), ({ expect }) => {
  const names = expectationLines(expect, "frame").map(({ text }) => text);
  function unnamed({ reply }: Exchange): string[] {
    const said = new Set(reply.toLowerCase().split(/[^\w-]+/));
    return names.filter((name) => !said.has(name)).map((name) => `The reply does not name ${name}`);
  }
  return {
    problems: (outcome) => gradedExchanges(outcome).flatMap(unnamed),
    drift: (content) => unknownModes(content, expect.path, names),
  };
});
