import { findContradictions } from "./contradiction.ts";
import { CueFinder } from "./cues.ts";
import { Evidence } from "./evidence.ts";
import { readStances, type Sentence } from "./stance.ts";
import type { TensionTable, Value } from "./table.ts";

/** Two principles that may pull in opposite directions, and a decision in which they would. */
export interface Tension<P> {
  a: P;
  b: P;
  scenario: string;
}

/** A tension between the principles at two indexes. */
interface Candidate extends Tension<number> {
  strength: number;
}

interface Leaning {
  principle: number;
  strength: number;
}

/** An opposition is weighed only when this many of its hints occur. */
const HINTS = 2;
/** A principle takes a side when it holds it by this margin, and that and its subject add up to `LEANING`. */
const MARGIN = 0.9;
const LEANING = 1.1;
/** What each of two opposite leanings must weigh. A firm one cannot make up for one that rests on a stray word. */
const FIRM = 2.5;
/** A pair is reported when it is among this many strongest of either principle, which keeps the output linear. */
const MOST = 5;
/** How many characters of a principle are read. Words further in would weigh next to nothing. */
const OPENING = 2000;

/** The principles that hold one value clearly more than its rival. */
function leanings(evidence: Evidence, value: Value, rival: Value): Leaning[] {
  const against = evidence.support(rival);
  const support = evidence.support(value);
  const found: Leaning[] = [];
  const weigh = (principle: number, margin: number): void => {
    if (margin < MARGIN) return;
    const subject = evidence.subject(value).get(principle);
    const strength = margin + (subject ? 0.8 * Math.min(subject, 2) : -0.75);
    if (strength >= LEANING) found.push({ principle, strength });
  };
  support.forEach((held, principle) => held >= 0 && weigh(principle, held - (against.get(principle) ?? 0)));
  against.forEach((held, principle) => support.has(principle) || weigh(principle, -held));
  return found;
}

/** The pairs that take opposite sides of an opposition in the table. */
function opposedValues(table: TensionTable, principles: Sentence[][]): Candidate[] {
  const evidence = new Evidence(new CueFinder(principles, table.words), table.values);
  const contests = table.oppositions
    .filter(({ sides }) => evidence.hinted(sides[0]) + evidence.hinted(sides[1]) >= HINTS)
    .map(({ sides, scenario }) => ({
      one: leanings(evidence, sides[0], sides[1]),
      other: leanings(evidence, sides[1], sides[0]),
      scenario,
    }));
  const best = principles.map(() => 0);
  const note = ({ principle, strength }: Leaning): number => best[principle] = Math.max(best[principle], strength);
  for (const { one, other } of contests) one.concat(other).forEach(note);
  // A side counts for less when the principle is mainly about something else.
  const weight = ({ principle, strength }: Leaning): number => strength * strength / best[principle];
  const isFirm = (leaning: Leaning): boolean => weight(leaning) >= FIRM;
  return contests.flatMap(({ one, other, scenario }) =>
    one.filter(isFirm).flatMap((x) =>
      other.filter(isFirm).map((y) => ({ a: x.principle, b: y.principle, strength: weight(x) * weight(y), scenario }))
    )
  );
}

/** Each pair once, with its strongest scenario, for as long as one of the two has room for it. */
function strongest(candidates: Candidate[]): Tension<number>[] {
  const seen = new Set<string>();
  const ranks: number[] = [];
  const rank = (principle: number): number => ranks[principle] = (ranks[principle] ?? 0) + 1;
  return candidates.sort((x, y) => y.strength - x.strength)
    .map(({ a, b, scenario }) => ({ a: Math.min(a, b), b: Math.max(a, b), scenario }))
    .filter(({ a, b }) => seen.size < seen.add(`${a} ${b}`).size && Math.min(rank(a), rank(b)) <= MOST);
}

/** The title as sentence 0, however it is punctuated, then the sentences of the text. */
function sentencesOf({ title, text }: { title: string; text: string }): Sentence[] {
  const parts = readStances(title, true);
  return [
    { words: parts.flatMap(({ words }) => words), stances: parts.flatMap(({ stances }) => stances) },
    ...readStances(text.slice(0, OPENING)),
  ];
}

/**
 * The pairs that take opposite sides of an opposition in the table or flatly contradict each other, once each and in the
 * order of the principles, with `a` before `b`. These are candidates: an empty result does not show that they agree.
 */
export function detectTensions<P extends { title: string; text: string }>(
  table: TensionTable,
  principles: P[],
): Tension<P>[] {
  const sentences = principles.map(sentencesOf);
  const contradictions = findContradictions(sentences).map(({ wanting, refusing, words }): Candidate => ({
    a: wanting,
    b: refusing,
    strength: FIRM * FIRM,
    scenario: `A decision turns on "${words}", which one asks for and the other turns down.`,
  }));
  return strongest([...opposedValues(table, sentences), ...contradictions])
    .sort((x, y) => x.a - y.a || x.b - y.b)
    .map(({ a, b, scenario }) => ({ a: principles[a], b: principles[b], scenario }));
}
