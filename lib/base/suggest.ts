import { HelixError } from "./errors.ts";
import { abridge } from "./text.ts";

/** Edits between two words, counting a swap of neighbours as one. Gives up with Infinity beyond `most`. */
function distance(a: string, b: string, most: number): number {
  if (Math.abs(a.length - b.length) > most) return Infinity;
  let before: number[] = [];
  let previous = Array.from({ length: b.length + 1 }, (_, index) => index);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      row[j] = Math.min(previous[j] + 1, row[j - 1] + 1, previous[j - 1] + (a[i - 1] === b[j - 1] ? 0 : 1));
      if (i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1]) {
        row[j] = Math.min(row[j], before[j - 2] + 1);
      }
    }
    if (row.every((edits) => edits > most)) return Infinity;
    [before, previous] = [previous, row];
  }
  return previous[b.length];
}

/** The candidate that a mistyped or shortened word most likely means, if any is close. */
export function nearest(word: string, candidates: Iterable<string>): string | undefined {
  const typed = word.toLowerCase();
  let most = typed.length < 5 ? 1 : typed.length < 12 ? 2 : 3;
  let best: string | undefined;
  let longer: string | undefined;
  for (const candidate of candidates) {
    const known = candidate.toLowerCase();
    const edits = distance(typed, known, most);
    if (edits <= most) [best, most] = [candidate, edits - 1];
    if (typed.length > 2 && known.includes(typed)) longer ??= candidate;
  }
  return best ?? longer;
}

/** The error for a name that is not among the known ones, with the nearest as its help. */
export function unknownName(kind: string, name: string, known: readonly string[]): HelixError {
  const guess = nearest(name, known);
  const choices = known.length ? `Choose from: ${abridge(known, 50)}` : undefined;
  return new HelixError(`Unknown ${kind} "${name}"`, { help: guess ? `Did you mean "${guess}"?` : choices });
}
