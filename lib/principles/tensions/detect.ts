import { CueFinder, type Word } from "./cues.ts";
import { readStances } from "./stance.ts";
import type { TensionTable, Value } from "./table.ts";

/** Two principles that may pull in opposite directions, and a decision in which they would. */
export interface Tension<P> {
  a: P;
  b: P;
  scenario: string;
}

interface Candidate {
  a: number;
  b: number;
  strength: number;
  scenario: string;
}

const CUE = 3;
const HINT = 1;
/** Each principle must lean this far towards its side, and the product of the two leanings must reach `CONFLICT`. */
const LEANING = 2;
const CONFLICT = 7;
/** A pair is reported when it is among this many strongest of either principle, which keeps the output linear. */
const MOST = 5;

/** A title says what a principle is for; the further into a long text, the more is said in passing. */
function prominence({ sentence, offset }: Word): number {
  return sentence === 0 ? 1.5 : Math.min(1, 30 / offset);
}

/** How strongly each principle holds the value, by index. Turning its wording down counts against it. */
function support(finder: CueFinder, { cues, hints }: Value): Map<number, number> {
  const evidence = new Map<string, { principle: number; weight: number }>();
  for (const [list, worth] of [[cues, CUE], [hints, HINT]] as const) {
    for (const { word, agreement } of finder.find(list)) {
      const weight = worth * prominence(word) * (agreement > 0 ? 1 : -0.5);
      // A word counts once, however often it is repeated and however many cues start with it.
      const key = `${word.principle} ${word.text}`;
      if (Math.abs(weight) > Math.abs(evidence.get(key)?.weight ?? 0)) {
        evidence.set(key, { principle: word.principle, weight });
      }
    }
  }
  const totals = new Map<number, number>();
  for (const { principle, weight } of evidence.values()) totals.set(principle, (totals.get(principle) ?? 0) + weight);
  return totals;
}

/** The principles that hold one side clearly more than the other, with the margin. */
function leaning(side: Map<number, number>, other: Map<number, number>): [number, number][] {
  const leaners: [number, number][] = [];
  side.forEach((held, principle) => {
    const margin = held - (other.get(principle) ?? 0);
    if (held > 0 && margin >= LEANING) leaners.push([principle, margin]);
  });
  return leaners;
}

function strongest(candidates: Candidate[]): Candidate[] {
  const ranks: number[] = [];
  const rank = (principle: number): number => ranks[principle] = (ranks[principle] ?? 0) + 1;
  return candidates.sort((x, y) => y.strength - x.strength).filter(({ a, b }) => Math.min(rank(a), rank(b)) <= MOST);
}

/**
 * The pairs that take opposite sides of an opposition in the table, once each and in the order of the principles, with
 * `a` before `b`. These are candidates: an empty result does not show that the principles agree.
 */
export function detectTensions<P extends { title: string; text: string }>(
  table: TensionTable,
  principles: P[],
): Tension<P>[] {
  const finder = new CueFinder(
    principles.map(({ title, text }) => {
      const parts = readStances(title, true);
      return [
        { words: parts.flatMap(({ words }) => words), stances: parts.flatMap(({ stances }) => stances) },
        ...readStances(text),
      ];
    }),
    table.words,
  );
  const supports = new Map<Value, Map<number, number>>();
  const supportFor = (value: Value): Map<number, number> =>
    supports.get(value) ?? supports.set(value, support(finder, value)).get(value)!;
  const pairs = new Map<number, Candidate>();
  for (const { sides, scenario } of table.oppositions) {
    const one = supportFor(sides[0]);
    if (!one.size) continue;
    const other = supportFor(sides[1]);
    const opponents = leaning(other, one);
    for (const [x, xMargin] of leaning(one, other)) {
      for (const [y, yMargin] of opponents) {
        const [a, b, strength] = [Math.min(x, y), Math.max(x, y), xMargin * yMargin];
        const key = a * principles.length + b;
        if (strength >= CONFLICT && strength > (pairs.get(key)?.strength ?? 0)) {
          pairs.set(key, { a, b, strength, scenario });
        }
      }
    }
  }
  return strongest([...pairs.values()]).sort((x, y) => x.a - y.a || x.b - y.b)
    .map(({ a, b, scenario }) => ({ a: principles[a], b: principles[b], scenario }));
}
