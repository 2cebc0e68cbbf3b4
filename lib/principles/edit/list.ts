// Adds, changes and removes one principle.
import { HelixError, Refusal } from "../../base/errors.ts";
import { announcedSections, underTitle } from "../locate.ts";
import { titleKey } from "../names.ts";
import { writeLike } from "../numerals.ts";
import type { Principle } from "../parse.ts";
import { hasContent } from "../resolve.ts";
import { contentEnd, cut, MODES_COMMENT, NO_PRINCIPLES } from "../source.ts";
import { type Draft, insertion, misread, type Splice, splice } from "./draft.ts";
import { escapeText, escapeTitle } from "./escape.ts";
import { append, entryLike, joinText, needsBold, removal, textReplacement } from "./imitate.ts";
import { repoint } from "./repoint.ts";

/** A title on one line, which no principle but `own` has yet. */
function newTitle({ path, principles }: Draft, typed: string, own?: Principle): string {
  const title = typed.replace(/\s+/g, " ").trim().replace(/^\*\*([^*]+)\*\*$/, "$1").replace(/[\s.:。：]+$/, "");
  if (!/[\p{L}\p{N}]/u.test(title)) throw new HelixError("A principle needs a title", { help: "Give it a few words" });
  const twin = principles.find((other) => other !== own && titleKey(other.title) === titleKey(title));
  if (!twin) return title;
  const help = `Choose another title, or change that one: helix frame edit ${twin.number} --text TEXT`;
  throw new Refusal(`There is already a principle "${twin.title}"`, { path, line: twin.line, help });
}

/**
 * Applies a change to the list and mends the resolutions. `expected` is the list as it must then read: old principles,
 * and the title of a new or changed one, which takes the place of `replaced`.
 */
function change(
  draft: Draft,
  splices: Splice[],
  expected: (Principle | string)[],
  what: string,
  replaced?: Principle,
): Draft {
  const next = splice(draft, splices);
  const words = (text: string): string => text.replace(/\s+/g, " ");
  // Unindented text after the last principle is not taken for its own, though it was while another followed.
  const sameText = (was: string, now: Principle): boolean =>
    now === next.principles.at(-1) ? words(was).startsWith(words(now.text)) : words(was) === words(now.text);
  const readsAs = (wanted: Principle | string, now: Principle): boolean =>
    typeof wanted === "string" ? now.title === wanted : now.title === wanted.title && sameText(wanted.text, now);
  const sound = next.principles.length === expected.length &&
    next.principles.every((one, i) => readsAs(expected[i], one));
  if (!sound && expected.length || next.resolutions.length !== draft.resolutions.length) throw misread(draft, what);
  const successors = new Map(
    expected.map((one, index) => [typeof one === "string" ? replaced : one, next.principles[index]]),
  );
  return repoint(draft, next, (principle) => successors.get(principle));
}

/** Puts a paragraph where a list of principles would start. */
function listOpening(draft: Draft, paragraph: string): Splice {
  const top = underTitle(draft.outline);
  const [section = top] = announcedSections(top);
  const at = contentEnd(draft, section.own);
  return insertion(at, at ? `\n\n${paragraph}` : `${paragraph}\n\n`);
}

/** Starts a list in a file that has none. */
function firstEntry(draft: Draft, title: string, text: string): Splice {
  const layout = { shape: "item", marker: "1. " } as const;
  const lead = `${layout.marker}**${escapeTitle(title, layout)}**`;
  const written = escapeText(text, layout);
  const entry = written ? joinText(`${lead} — `, written) : lead;
  const none = draft.body.indexOf(NO_PRINCIPLES);
  if (none !== -1) return { start: none, end: none + NO_PRINCIPLES.length, text: entry };
  return listOpening(draft, entry);
}

function siblings({ principles }: Draft, { section }: Principle): Principle[] {
  return principles.filter((other) => other.section === section);
}

/** Adds a principle after the last, so that no other changes its number. */
export function addPrinciple(draft: Draft, typed: string, text: string): Draft {
  const title = newTitle(draft, typed);
  const last = draft.principles.at(-1);
  const list = last ? siblings(draft, last) : [];
  const added = last
    ? append(draft, list, entryLike(draft, list, escapeTitle(title, last), text))
    : firstEntry(draft, title, text);
  return change(draft, [added], [...draft.principles, title], `add "${title}"`);
}

/** Gives a principle a new title, a new text, or both. It stays marked for its modes unless the text marks it anew. */
export function editPrinciple(draft: Draft, principle: Principle, wanted: { title?: string; text?: string }): Draft {
  const splices: Splice[] = [];
  const title = wanted.title === undefined ? principle.title : newTitle(draft, wanted.title, principle);
  if (title !== principle.title) {
    const written = escapeTitle(title, principle);
    splices.push({ ...principle.titleSpan, text: needsBold(principle, written) ? `**${written}**` : written });
  }
  if (wanted.text !== undefined) {
    if (!wanted.text.trim()) {
      throw new HelixError("The new text is empty", { help: "Give a text, or leave it as it is" });
    }
    const mark = MODES_COMMENT.test(wanted.text) ? undefined : MODES_COMMENT.exec(cut(draft.body, principle.textSpan));
    splices.push(textReplacement(draft, principle, mark ? `${wanted.text.trimEnd()} ${mark[0]}` : wanted.text));
  }
  const expected = draft.principles.map((other) => other === principle ? title : other);
  return change(draft, splices, expected, `change "${principle.title}"`, principle);
}

/** Removes a principle and closes the gap in the numbering. Resolutions that name it stay, for the user to judge. */
export function removePrinciple(draft: Draft, principle: Principle): Draft {
  const splices = [removal(draft, siblings(draft, principle), principle, principle.section.own.start)];
  let free = principle.numeral?.value;
  for (const { numeral } of draft.principles.slice(draft.principles.indexOf(principle) + 1)) {
    if (free === undefined || numeral?.value !== free + 1) break;
    splices.push({ ...numeral, text: writeLike(numeral, free++) });
  }
  const rest = draft.principles.filter((other) => other !== principle);
  return change(draft, splices, rest, `remove "${principle.title}"`);
}

/** A draft that says so if it is left with nothing, since a file with no content would bring the defaults back. */
export function keepInForce(draft: Draft): Draft {
  return hasContent({ parts: draft }) ? draft : splice(draft, [listOpening(draft, NO_PRINCIPLES)]);
}
