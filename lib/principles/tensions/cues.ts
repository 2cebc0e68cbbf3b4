import { ARTICLES, type Sentence, type Stance } from "./stance.ts";

/** One word of one principle. */
export interface Word {
  text: string;
  stance: Stance;
  principle: number;
  /** Which sentence of the principle it is in. The title is sentence 0. */
  sentence: number;
  /** How many words of the principle come before it. */
  offset: number;
}

/** A run of words in one sentence. */
export interface Span {
  first: Word;
  last: Word;
}

/** Where a cue occurs, and whether the sentence says what the cue says (1) or the opposite (-1). */
export interface Match {
  word: Word;
  agreement: Stance;
}

/** The most words that `..` skips. */
const GAP = 3;
/** How far away, in words, the part after a `+` may be. */
const REACH = 12;
const NOWHERE: Span[] = [];

const IRREGULAR: Record<string, string | undefined> = Object.assign(Object.create(null), {
  bought: "buy",
  built: "build",
  chose: "choose",
  chosen: "choose",
  held: "hold",
  hidden: "hide",
  kept: "keep",
  made: "make",
  paid: "pay",
  sent: "send",
  shown: "show",
  sold: "sell",
  spent: "spend",
  taken: "take",
  thrown: "throw",
  written: "write",
});

/** The word and whatever it might be an inflection of. Guessing here spares stemming the whole table on every run. */
function baseForms(word: string): string[] {
  if (word[0] <= "9") return [word, "0"];
  const irregular = IRREGULAR[word];
  if (irregular) return [word, irregular];
  if (word.endsWith("ically")) return [word, word.slice(0, -4), word.slice(0, -2)];
  const ending = /(?:ies|ied|ing|ed|es|ly|s)$/.exec(word)?.[0];
  if (!ending || word.length - ending.length < 2) return [word];
  const stem = word.slice(0, -ending.length);
  if (ending === "s" || ending === "ly") return stem.length > 2 ? [word, stem] : [word];
  if (ending === "ies" || ending === "ied") return [word, `${stem}y`];
  if (stem.length === 2) return [word, `${stem}e`];
  return [word, stem, stem.at(-1) === stem.at(-2) ? stem.slice(0, -1) : `${stem}e`];
}

/** Finds cues in a set of principles. It indexes their words, so a cue whose first word is absent costs one look-up. */
export class CueFinder {
  readonly #found = new Map<string, Span[]>();
  readonly #byPrinciple = new Map<Span[], Span[][]>();

  constructor(principles: Sentence[][], readonly lists: Map<string, string>) {
    principles.forEach((sentences, principle) => {
      let offset = 0;
      sentences.forEach(({ words, stances }, sentence) => {
        let previous: Word | undefined;
        let forms: string[] = [];
        words.forEach((text, at) => {
          const word: Word = { text, stance: stances[at], principle, sentence, offset: offset++ };
          forms = this.#index(word, previous, forms);
          previous = word;
        });
      });
    });
  }

  /** Files the word under each of its forms, alone and with the word before it, and returns those forms. */
  #index(word: Word, previous: Word | undefined, previousForms: string[]): string[] {
    const span = { first: word, last: word };
    const add = (term: string, span: Span): void => {
      if (!this.#found.get(term)?.push(span)) this.#found.set(term, [span]);
    };
    const forms = baseForms(word.text);
    for (const form of forms) add(form, span);
    if (!previous) return forms;
    const pair = { first: previous, last: word };
    for (const first of previousForms) for (const form of forms) add(`${first}-${form}`, pair);
    return forms;
  }

  /** The places of each of the space-separated words, or pairs of words, that occurs at all. */
  mentions(words: string): Span[][] {
    return this.#indexed(words.split(" "));
  }

  /** Built-in callbacks keep thousands of look-ups out of the interpreter, which matters in a process this short. */
  #indexed(terms: string[]): Span[][] {
    return terms.filter(Map.prototype.has, this.#found).map(Map.prototype.get, this.#found);
  }

  /** The places of a word, a `$list`, `one/another` or `words-in-a-row`. */
  #term(term: string): Span[] {
    let spans = this.#found.get(term);
    if (spans) return spans;
    if (term.includes("/")) {
      const options = term.split("/");
      const plain = !term.includes("-") && !term.includes("$");
      spans = NOWHERE.concat(...plain ? this.#indexed(options) : options.map(this.#term, this));
    } else if (term.includes("-")) return this.#phrase(term.split("-"));
    else if (term[0] === "$") spans = this.#term(this.lists.get(term)!);
    else return NOWHERE;
    this.#found.set(term, spans);
    return spans;
  }

  /** Those of the spans that are in one principle. */
  #within(spans: Span[], principle: number): Span[] {
    if (spans.length < 16) return spans.filter(({ first }) => first.principle === principle);
    let groups = this.#byPrinciple.get(spans);
    if (!groups) {
      this.#byPrinciple.set(spans, groups = []);
      for (const span of spans) (groups[span.first.principle] ??= []).push(span);
    }
    return groups[principle] ?? NOWHERE;
  }

  #phrase(terms: string[]): Span[] {
    let spans = this.#term(terms[0]);
    for (let at = 1; at < terms.length && spans.length; at++) {
      if (ARTICLES.has(terms[at]) || terms[at] === "..") continue;
      const following = this.#term(terms[at]);
      const gap = terms[at - 1] === ".." ? GAP : 0;
      const longer: Span[] = [];
      for (const { first, last } of following.length ? spans : NOWHERE) {
        for (const next of this.#within(following, first.principle)) {
          const skipped = next.first.offset - last.offset - 1;
          if (next.first.sentence === last.sentence && skipped >= 0 && skipped <= gap) {
            longer.push({ first, last: next.last });
          }
        }
      }
      spans = longer;
    }
    return spans;
  }

  /** Whether one of the spans is near the word, or in the title that sets the word's subject, or under that title. */
  #accompanies(spans: Span[], { first: word, last }: Span): boolean {
    return this.#within(spans, word.principle).some(({ first }) =>
      (first.offset < word.offset || first.offset > last.offset) &&
      (first.sentence === word.sentence
        ? Math.abs(first.offset - word.offset) <= REACH
        : first.sentence + word.sentence === 1 || first.sentence === 0)
    );
  }

  /** Every occurrence of the comma-separated cues. */
  find(cues: string): Match[] {
    const matches: Match[] = [];
    for (const spaced of cues.split(",")) {
      const cue = spaced.trim();
      const negated = cue.startsWith("no ");
      const start = negated ? 3 : 0;
      const space = cue.indexOf(" ", start);
      if (!this.#term(space < 0 ? cue.slice(start) : cue.slice(start, space)).length) continue;
      const parts = cue.slice(start).split(" + ");
      let spans = this.#phrase(parts[0].split(" "));
      for (let at = 1; at < parts.length && spans.length; at++) {
        const company = this.#phrase(parts[at].split(" "));
        spans = spans.filter((span) => this.#accompanies(company, span));
      }
      for (const { first: word } of spans) {
        // "no mocks" says nothing about a sentence that merely mentions mocks.
        if (word.stance === -1) matches.push({ word, agreement: negated ? 1 : -1 });
        else if (word.stance === 1 && !negated) matches.push({ word, agreement: 1 });
      }
    }
    return matches;
  }
}
