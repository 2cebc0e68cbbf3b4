// Keeps resolution entries pointing at the same principles when the list changes under them.
import { titleKey } from "../names.ts";
import { writeLike } from "../numerals.ts";
import type { Principle } from "../parse.ts";
import type { Reference, Resolution } from "../resolutions.ts";
import { cut, type Span } from "../source.ts";
import { type Draft, type Splice, splice } from "./draft.ts";
import { escapeTitle } from "./escape.ts";

/** The span of the whole title around a reference, which by itself runs from its first word to its last. */
function wholeTitle(body: string, reference: Reference, written: string): Span | undefined {
  const from = Math.max(0, reference.end - written.length);
  const at = body.slice(from, reference.start + written.length).indexOf(written);
  if (at !== -1) return { start: from + at, end: from + at + written.length };
  return titleKey(cut(body, reference)) === titleKey(written) ? reference : undefined;
}

/** What to write for the number of a principle that is gone, since that number now belongs to another. */
function withoutNumber(body: string, entry: Resolution, reference: Reference): Splice {
  const { principle, start, end } = reference;
  const others = entry.references.filter((other) => other.principle === principle && !other.numeral);
  if (
    body[start] === "(" && /[\p{L}\p{N}*"”`] ?$/u.test(body.slice(start - 2, start)) &&
    !/vs\.? $/i.test(body.slice(start - 4, start))
  ) {
    return { start: body[start - 1] === " " ? start - 1 : start, end, text: "" };
  }
  const beside = others.some((title) => Math.abs(title.start - end) < 4 || Math.abs(start - title.end) < 4);
  return { start, end, text: beside ? "Removed" : escapeTitle(principle.title, entry) };
}

/**
 * Rewrites the references in `after` that no longer name what they named in `before`. The two drafts must have the
 * same resolution entries. `successor` gives each principle's new self, or nothing if it was removed.
 */
export function repoint(
  before: Draft,
  after: Draft,
  successor: (principle: Principle) => Principle | undefined,
): Draft {
  const splices = before.resolutions.flatMap((entry, index) => {
    const moved = after.resolutions[index];
    const shift = moved.start - entry.start;
    return entry.references.flatMap((reference): Splice[] => {
      const { principle, numeral } = reference;
      const now = successor(principle);
      if (!now) return numeral ? [withoutNumber(before.body, entry, reference)] : [];
      if (numeral) return now.number === numeral.value ? [] : [{ ...numeral, text: writeLike(numeral, now.number) }];
      const whole = wholeTitle(before.body, reference, cut(before.body, principle.titleSpan));
      const holds = moved.references.some((other) =>
        other.principle === now && other.start === reference.start + shift
      );
      const unchanged = now.title === principle.title;
      return holds && (unchanged || !whole) ? [] : [{ ...whole ?? reference, text: escapeTitle(now.title, entry) }];
    }).map(({ start, end, text }) => ({ start: start + shift, end: end + shift, text }));
  });
  return splice(after, splices);
}

/** The resolutions that name a principle which a change removed. */
export function orphansOf(before: Draft, after: Draft): Resolution[] {
  if (after.principles.length >= before.principles.length) return [];
  const kept = new Set(after.principles.map(({ title }) => title));
  return after.resolutions.filter((_, index) =>
    before.resolutions[index].references.some(({ principle }) => !kept.has(principle.title))
  );
}
