import type { CueFinder, Span, Word } from "./cues.ts";
import type { Value } from "./table.ts";

/** A number for each principle that has one, by index. */
export type Scores = Map<number, number>;

const CUE = 3.5;
const HINT = 1.2;
/** Turning wording down says less than asking for it, because the reach of a negation is a guess. */
const REFUSAL = -0.6;

/** A title says what a principle is for; the further into a long text, the more is said in passing. */
function prominence({ sentence, offset }: Word): number {
  return sentence === 0 ? 1.5 : Math.min(1, 15 / offset);
}

/** Sums weights by principle. A word counts once, however often it is repeated and however many entries find it. */
class Tally {
  readonly scores: Scores = new Map();
  readonly #counted = new Map<string, number>();

  add({ principle, text }: Word, weight: number): void {
    const key = principle + text;
    const counted = this.#counted.get(key) ?? 0;
    if (Math.abs(weight) <= Math.abs(counted)) return;
    this.#counted.set(key, weight);
    this.scores.set(principle, (this.scores.get(principle) ?? 0) + weight - counted);
  }
}

/** What a set of principles says about each value. Cues cost the most to look for, so that waits until it is asked. */
export class Evidence {
  readonly #hints = new Map<Value, Span[][]>();
  /** How many values each hint leans towards. */
  readonly #spread = new Map<Span[], number>();
  readonly #subjects = new Map<string, Scores>();
  readonly #support = new Map<Value, Scores>();

  constructor(readonly finder: CueFinder, values: Value[]) {
    for (const value of values) {
      const found = finder.mentions(value.hints);
      this.#hints.set(value, found);
      for (const spans of found) this.#spread.set(spans, (this.#spread.get(spans) ?? 0) + 1);
    }
  }

  /** How many of the value's hints occur anywhere. */
  hinted(value: Value): number {
    return this.#hints.get(value)!.length;
  }

  /** How much each principle speaks of the value's subject. */
  subject({ about }: Value): Scores {
    if (this.#subjects.has(about)) return this.#subjects.get(about)!;
    const tally = new Tally();
    for (const spans of this.finder.mentions(about)) for (const { first } of spans) tally.add(first, prominence(first));
    this.#subjects.set(about, tally.scores);
    return tally.scores;
  }

  /** How strongly each principle holds the value. Turning its wording down counts against it. */
  support(value: Value): Scores {
    if (this.#support.has(value)) return this.#support.get(value)!;
    const tally = new Tally();
    const weigh = (word: Word, worth: number, agreement: number): void =>
      tally.add(word, worth * prominence(word) * (agreement < 0 ? REFUSAL : agreement));
    for (const { word, agreement } of this.finder.find(value.cues)) weigh(word, CUE, agreement);
    for (const spans of this.#hints.get(value)!) {
      // A word that leans towards many values says little about any of them.
      const worth = HINT / this.#spread.get(spans)! ** 0.25;
      for (const { first } of spans) weigh(first, worth, first.stance);
    }
    this.#support.set(value, tally.scores);
    return tally.scores;
  }
}
