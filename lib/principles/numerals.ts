import type { Span } from "./source.ts";

/** A number as it stands in a document. */
export interface Numeral extends Span {
  value: number;
  written: string;
}

/** What comes before a title to number it, such as "2.", "IV.", "P2:" or "Article II —". */
export interface Label {
  numeral: Numeral;
  /** Whether a word or letter says what is numbered. */
  worded: boolean;
  end: number;
}

const ROMAN = Object.entries({ M: 1000, CM: 900, D: 500, CD: 400, C: 100, XC: 90, L: 50, XL: 40, X: 10, IX: 9, V: 5 })
  .concat([["IV", 4], ["I", 1]]);

const HAN_DIGITS = ["", ..."一二三四五六七八九"];
const HAN = "[二三四五六七八九]?十[一二三四五六七八九]?|[一二三四五六七八九]";

const STOP = String.raw`(?:[.):](?=[\s*_]|$)|[：、．]|\s+[—–·-](?=\s)|—|$)`;
const LABELS = [
  String.raw`(?<word>\p{L}{2,12} #?|[A-Z]{1,6}-?|\p{Lo}{2,4}|§ ?)(?<number>\d{1,4})${STOP}`,
  String.raw`(?<word>\p{L}{2,12} )(?<number>[IVXL]+|C[CDILVX]*(?=:))${STOP}`,
  String.raw`(?<word>(?:Principle|Article) |P-?(?!0 |9[059] ))(?<number>\d{1,4})(?= \p{Lu})`,
  String.raw`(?<word>[第제])(?<number>\d{1,4}|${HAN})[条條조][:：]?`,
  String.raw`\d{1,2}\.(?<number>[1-9]\d?)\.?(?= [^\p{Ll}\d\s%])`,
  String.raw`[#(]?(?<number>\d{1,3}|[IVXL]+)${STOP}`,
  // Only with a full stop, since "CI:" and "CLI —" begin titles.
  String.raw`(?<number>[CDILMVX]+)\.(?=\s)`,
  String.raw`(?:(?<word>原[则則] ?)|（)?(?<number>${HAN})(?:[.:：、．）]|(?<=[则則].+) )`,
].map((pattern) => new RegExp(String.raw`^${pattern}\s*`, "du"));

function toRoman(value: number): string {
  let written = "";
  for (const [letters, worth] of ROMAN) {
    for (; value >= worth; value -= worth) written += letters;
  }
  return written;
}

function fromRoman(written: string): number {
  let value = 0;
  for (const [letters, worth] of ROMAN) {
    for (; written.startsWith(letters); written = written.slice(letters.length)) value += worth;
  }
  return written ? NaN : value;
}

function toHan(value: number): string {
  const tens = Math.floor(value / 10);
  return tens > 9 ? String(value) : `${tens > 1 ? HAN_DIGITS[tens] : ""}${tens ? "十" : ""}${HAN_DIGITS[value % 10]}`;
}

function fromHan(written: string): number {
  const [first, units] = written.split("十").map((digit) => HAN_DIGITS.indexOf(digit));
  return units === undefined ? first : (first || 1) * 10 + units;
}

/** Reads digits, or a roman or Chinese numeral, at an offset. The value is NaN if the letters make no number. */
export function numeralAt(written: string, start: number): Numeral {
  const value = /^\d/.test(written) ? Number(written) : /^[A-Z]/.test(written) ? fromRoman(written) : fromHan(written);
  return { start, end: start + written.length, written, value };
}

/** A number in the manner of another: roman, Chinese, padded with zeros, or plain. */
export function writeLike({ written }: Numeral, value: number): string {
  if (!/^\d/.test(written)) return /^[A-Z]/.test(written) ? toRoman(value) : toHan(value);
  return String(value).padStart(/^0\d/.test(written) ? written.length : 0, "0");
}

/** The label with which a span starts, if any. */
export function readLabel(prose: string, { start, end }: Span): Label | undefined {
  const opening = prose.slice(start, Math.min(end, start + 40));
  // Most titles hold no numeral, and then the patterns, which are slow to compile, are never needed.
  if (!/[\d一二三四五六七八九十]|\b[CDILMVX]+\b/.test(opening)) return undefined;
  for (const pattern of LABELS) {
    const match = pattern.exec(opening);
    if (!match) continue;
    const numeral = numeralAt(match.groups!.number, start + match.indices!.groups!.number![0]);
    if (!Number.isNaN(numeral.value)) return { numeral, worded: !!match.groups!.word, end: start + match[0].length };
  }
}
