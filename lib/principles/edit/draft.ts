import { HelixError } from "../../base/errors.ts";
import { unknownName } from "../../base/suggest.ts";
import { abridge, lineEnding, normalise } from "../../base/text.ts";
import { TitleIndex, titleKey } from "../names.ts";
import { readLabel } from "../numerals.ts";
import { type ParsedPrinciples, parsePrinciples, type Principle } from "../parse.ts";
import { readPrinciplesText } from "../resolve.ts";
import type { Span } from "../source.ts";

/** Text that takes the place of a span of the body. */
export interface Splice extends Span {
  text: string;
}

/** A principles file on its way to being written. Changing it gives a new draft. */
export interface Draft extends ParsedPrinciples {
  path: string;
  /** The file exactly as it is saved. */
  raw: string;
}

export function readDraft(path: string, raw: string): Draft {
  return { path, raw, ...parsePrinciples(readPrinciplesText("project", path, normalise(raw))) };
}

export function insertion(at: number, text: string): Splice {
  return { start: at, end: at, text };
}

/** Applies splices that do not overlap. New lines end as the file's do, and every other byte stays. */
export function splice(draft: Draft, splices: Splice[]): Draft {
  if (!splices.length) return draft;
  const { path, raw, body } = draft;
  const newline = lineEnding(raw);
  let inRaw = raw.startsWith("\ufeff") ? 1 : 0;
  let inBody = body.length - normalise(raw).length;
  const advance = (offset: number): number => {
    for (; inBody < offset; inBody++) inRaw += raw.startsWith("\r\n", inRaw) ? 2 : 1;
    return inRaw;
  };
  let written = "";
  let kept = 0;
  for (const { start, end, text } of splices.toSorted((a, b) => a.start - b.start)) {
    written += raw.slice(kept, advance(start)) + text.replaceAll("\n", newline);
    kept = advance(end);
  }
  return readDraft(path, written + raw.slice(kept));
}

/** The error for a change after which the file would not read back as meant. */
export function misread({ path }: Draft, what: string): HelixError {
  return new HelixError(`Cannot ${what}: in this file's layout it would not read back as meant`, {
    path,
    help: "Nothing was changed. Reword it, or edit the file by hand",
  });
}

/** The principle that a user means by a title, a number, or words that only one title has. */
export function findPrinciple({ principles }: Draft, name: string): Principle {
  const label = readLabel(name.trim(), { start: 0, end: name.trim().length });
  const titled = principles.filter(({ title }) => titleKey(title) === titleKey(name));
  const found = titled.length
    ? titled
    : label?.end === name.trim().length
    ? principles.filter(({ number }) => number === label.numeral.value)
    : new TitleIndex(principles).shortened(name);
  if (found.length === 1) return found[0];
  if (!found.length) throw unknownName("principle", name, principles.map(({ title }) => title));
  throw new HelixError(`"${name}" fits more than one principle`, {
    help: `Give its number: ${abridge(found.map(({ number, title }) => `${number} (${title})`))}`,
  });
}
