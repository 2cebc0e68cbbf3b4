import { cleanTitle } from "./entries.ts";
import type { Span } from "./source.ts";

interface Word extends Span {
  text: string;
}

/** Scripts without spaces count each character as a word. */
const WORD =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])[\p{L}\p{M}\p{N}])+/gu;
/** The same for plain text, and far quicker to compile. */
const ASCII_WORD = /[a-z\d]+/gi;
const FILLER = new Set("a an the and or of for to in on is are be by over our your s principle".split(" "));

function wordsOf(text: string): Word[] {
  return [...text.matchAll(/[^\s -~]/.test(text) ? WORD : ASCII_WORD)].map(({ 0: word, index }) => ({
    text: word.normalize("NFC").toLowerCase(),
    start: index,
    end: index + word.length,
  }));
}

/** What all forms of a word share. */
const stemOf = (word: string): string => word.slice(0, 4);

/** Whether two words are forms of one, as "reversible" and "reversibility" are. */
function sameStem(a: string, b: string): boolean {
  let shared = 0;
  while (shared < a.length && a[shared] === b[shared]) shared++;
  const shorter = Math.min(a.length, b.length);
  if (shared === shorter) return shorter >= 4 || a === b;
  return shared >= 5 && shared >= shorter - 2 && !/\d/.test(a);
}

/** A title as it is compared: whatever its case, accents' encoding, quotes and emphasis. */
export function titleKey(title: string): string {
  return cleanTitle(cleanTitle(title).normalize("NFC").toLowerCase().replace(/["“”'‘’`*_\\]/g, "")) || title;
}

/** Finds things by their titles, as people write them. */
export class TitleIndex<T extends { title: string }> {
  readonly #byKey = new Map<string, T>();
  readonly #words = new Map<T, string[]>();
  /** By first word, longest title first. */
  readonly #byOpening = new Map<string, T[]>();
  readonly #byStem = new Map<string, T[]>();

  constructor(items: readonly T[]) {
    for (const item of items) {
      const key = titleKey(item.title);
      if (!this.#byKey.has(key)) this.#byKey.set(key, item);
      this.#words.set(item, wordsOf(item.title.replace(/ \([^()]*\)$/, "")).map(({ text }) => text));
    }
    const file = (index: Map<string, T[]>, key: string, item: T): unknown =>
      index.get(key)?.push(item) ?? index.set(key, [item]);
    for (const [item, words] of [...this.#words].sort((a, b) => b[1].length - a[1].length)) {
      file(this.#byOpening, words[0], item);
      for (const stem of new Set(words.map(stemOf))) file(this.#byStem, stem, item);
    }
  }

  /** The one with this whole title. */
  exact(name: string): T | undefined {
    return this.#byKey.get(titleKey(name));
  }

  /** All whose titles hold every telling word of a name: as written if any do, or else in some form. */
  shortened(name: string): T[] {
    const wanted = wordsOf(name).map(({ text }) => text).filter((word) => !FILLER.has(word));
    if (!wanted.length) return [];
    const [fewest] = wanted.map((word) => this.#byStem.get(stemOf(word)) ?? []).sort((a, b) => a.length - b.length);
    const holding = (same: (a: string, b: string) => boolean): T[] =>
      fewest.filter((item) => wanted.every((a) => this.#words.get(item)!.some((b) => same(a, b))));
    const asWritten = holding((a, b) => a === b);
    return asWritten.length ? asWritten : holding(sameStem);
  }

  /** The whole titles that occur in a text, with their places in it. */
  within(text: string): (Span & { item: T })[] {
    const words = wordsOf(text);
    const found: (Span & { item: T })[] = [];
    for (let at = 0; at < words.length; at++) {
      const standsHere = (item: T): boolean => this.#words.get(item)!.every((word, i) => words[at + i]?.text === word);
      const item = this.#byOpening.get(words[at].text)?.find(standsHere);
      if (!item) continue;
      const last = at + this.#words.get(item)!.length - 1;
      found.push({ item, start: words[at].start, end: words[last].end });
      at = last;
    }
    return found;
  }
}
