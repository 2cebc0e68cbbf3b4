// The rule that a new or changed principle is accepted only with a strategy for each tension that it brings.
import { Refusal } from "../../base/errors.ts";
import { count } from "../../base/text.ts";
import type { Content } from "../../project/content.ts";
import { declaredTension, findTensions, type Tension } from "../coverage.ts";
import type { Principle } from "../parse.ts";
import { type Draft, findPrinciple } from "./draft.ts";
import { compatibility, recordResolution } from "./record.ts";

/** What the user says about the tensions of a change. */
export interface Terms {
  /** The strategy for every pair that has none in `answers`. */
  resolution?: string;
  /** Principles that it pulls against, whatever helix finds. */
  tensionWith?: string[];
  /** Whether the pairs that helix flags are false alarms. */
  compatible?: boolean;
  /** A strategy for each pair, by the other principle's title. */
  answers?: Map<string, string>;
}

/** A change that lacks strategies. In each tension, `b` is the new or changed principle. */
export class Unresolved extends Refusal {
  constructor(readonly tensions: Tension[]) {
    super(`Nothing was changed: "${tensions[0].b.title}" has ${count(tensions.length, "unresolved tension")}`, {
      help: 'Add --resolution "which wins, and when", or --compatible if they do not really pull apart',
    });
  }
}

/** The open tensions of the principle at a position, with that principle as `b`. */
function openTensions(content: Content, draft: Draft, index: number): Tension[] {
  const b = draft.principles[index];
  return (b ? findTensions(content, draft) : [])
    .filter((tension) => !tension.resolution && (tension.a === b || tension.b === b))
    .map((tension) => ({ ...tension, a: tension.a === b ? tension.b : tension.a, b }));
}

/**
 * Records the strategies for the principle at `index`, which `after` adds to `before` or changes in place. Throws
 * `Unresolved` if a tension that the change brings has none. One that was open before does not hold up an edit.
 */
export function settle(content: Content, before: Draft, after: Draft, index: number, terms: Terms): Draft {
  const { resolution, compatible, answers, tensionWith = [] } = terms;
  const position = (principle: Principle): number => after.principles.indexOf(principle);
  const flagged = openTensions(content, after, index);
  const declared = new Set(
    tensionWith.map((name) => after.principles[before.principles.indexOf(findPrinciple(before, name))]),
  );
  const missed = [...declared].filter((other) => !flagged.some(({ a }) => a === other));
  const tensions = [...flagged, ...missed.map((other) => declaredTension(other, after.principles[index]))];
  const strategy = ({ a }: Tension): string | undefined => {
    if (!compatible || declared.has(a) && resolution !== undefined) return answers?.get(a.title) ?? resolution;
    return compatibility(declared.size ? undefined : resolution);
  };
  const old = new Set(openTensions(content, before, index).map(({ a }) => before.principles.indexOf(a)));
  const open = tensions.filter((one) =>
    strategy(one) === undefined && (declared.has(one.a) || !old.has(position(one.a)))
  );
  if (open.length) throw new Unresolved(open);
  // A strategy for a tension that helix does not see is still the user's word, and agents should get it.
  if (!tensions.length && resolution !== undefined) {
    return recordResolution(after, after.principles[index], undefined, resolution);
  }
  return tensions.reduce((draft, tension) => {
    const text = strategy(tension);
    return text === undefined
      ? draft
      : recordResolution(draft, draft.principles[position(tension.a)], draft.principles[index], text);
  }, after);
}
