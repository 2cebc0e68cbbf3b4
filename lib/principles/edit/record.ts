// Writes entries of the Tension Resolution section.
import { HelixError } from "../../base/errors.ts";
import { holdsResolutions } from "../headings.ts";
import { underTitle } from "../locate.ts";
import { titleKey } from "../names.ts";
import { findSections } from "../outline.ts";
import type { Principle } from "../parse.ts";
import { type Resolution, VERSUS } from "../resolutions.ts";
import { contentEnd, cut } from "../source.ts";
import { type Draft, insertion, misread, type Splice, splice } from "./draft.ts";
import { escapeText, escapeTitle } from "./escape.ts";
import { append, entryLike, joinText, removal, rowLike, textReplacement, titleCell } from "./imitate.ts";

/** The other side of a strategy that is about no pair in particular. */
const ANY_OTHER = "other principles";
const BULLET = { shape: "item", marker: "- " } as const;

/** The strategy that says that two principles do not really pull apart, with the user's reason if there is one. */
export function compatibility(reason?: string): string {
  return `Compatible. ${reason?.trim() || "These two do not pull apart in practice."}`;
}

/** The entry that is about this pair alone. */
export function entryFor({ resolutions }: Draft, a: Principle, b: Principle): Resolution | undefined {
  return resolutions.find((entry) =>
    isPaired(entry) && entry.pairs.length === 1 && [a, b].every((one) => entry.pairs[0].includes(one))
  );
}

/** Whether an entry sets its sides apart from its strategy, unlike a sentence that mentions both. */
function isPaired({ title, cells }: Resolution): boolean {
  return title.search(VERSUS) !== -1 || cells !== undefined;
}

/** An entry like the last of `entries`, with the quotes or bold marks that it puts around each side. */
function entryAfter(draft: Draft, entries: Resolution[], titles: string[], text: string): string {
  const model = entries.at(-1)!;
  const [a, b] = titles.map((title) => escapeTitle(title, model));
  const lead = cut(draft.body, model.titleSpan);
  const { cells } = model;
  const column = cells?.indexOf(titleCell(model)) ?? 0;
  if (cells && lead.search(VERSUS) === -1 && column + 2 < cells.length) {
    const mark = model.bold ? "**" : "";
    const contents = [[cells[column], mark + a + mark], [cells[column + 1], mark + b + mark], [
      cells.at(-1)!,
      escapeText(text, model),
    ]] as const;
    return rowLike(draft, model, (model.numeral?.value ?? 0) + 1, new Map(contents));
  }
  const [, opening = "", joint = " vs. ", closing = ""] =
    /^([*_"“]*).*?([*_"”]* (?:vs?\.?|versus|↔) [*_"“]*).*?([*_"”]*)$/is.exec(lead) ?? [];
  const wrapped = /^[*_"”]/.test(joint) && /[*_"“]$/.test(joint) && closing;
  const pair = wrapped ? opening + a + joint + b + closing : `${a} ${joint.replace(/[*_"“”\s]/g, "")} ${b}`;
  return entryLike(draft, entries, pair, text, cells?.at(-1));
}

function newEntry(draft: Draft, titles: string[], text: string): Splice {
  const entries = draft.resolutions.filter(isPaired);
  if (entries.length) return append(draft, entries, entryAfter(draft, entries, titles, text));
  const pair = titles.map((title) => escapeTitle(title, BULLET)).join(" vs. ");
  const entry = joinText(`- **${pair}**: `, escapeText(text, BULLET));
  const [section] = findSections(draft.outline, holdsResolutions);
  if (section) return insertion(contentEnd(draft, section.own), `\n\n${entry}`);
  // The new section follows the one that holds the last principle, ahead of any on governance.
  const top = underTitle(draft.outline);
  const { start } = draft.principles.at(-1)!;
  const holder = top.children.findLast((child) => child.entry.start <= start);
  const heading = `${"#".repeat((holder ?? top.children[0])?.level ?? 2)} Tension Resolution`;
  return insertion(holder?.entry.end ?? contentEnd(draft, top.own), `\n\n${heading}\n\n${entry}`);
}

/** Records how a pair is settled, in the place of its earlier strategy if it has one. Without `b`, `a` stands alone. */
export function recordResolution(draft: Draft, a: Principle, b: Principle | undefined, text: string): Draft {
  if (a === b) throw new HelixError(`"${a.title}" cannot be in tension with itself`, { help: "Name two principles" });
  const earlier = b && entryFor(draft, a, b);
  const next = splice(draft, [
    earlier
      ? textReplacement(draft, earlier, text, earlier.cells?.at(-1))
      : newEntry(draft, [a.title, b?.title ?? ANY_OTHER], text),
  ]);
  const titles = ({ principles }: Draft): string => principles.map(({ title }) => title).join("\n");
  const same = (principle: Principle): Principle => next.principles[draft.principles.indexOf(principle)];
  const entry = b && entryFor(next, same(a), same(b));
  if (titles(next) !== titles(draft) || b && !entry) throw misread(draft, "record this resolution");
  if (!text.trim() || entry && !entry.settled) {
    throw new HelixError(`"${text}" is no resolution`, { help: "Say which principle wins, and when" });
  }
  return next;
}

/** The entry that a user means by its lead, such as "A vs. B". A principle with that title comes first. */
export function findResolution({ principles, resolutions }: Draft, name: string): Resolution | undefined {
  const isNamed = ({ title }: { title: string }): boolean => titleKey(title) === titleKey(name);
  return principles.some(isNamed) ? undefined : resolutions.find(isNamed);
}

/** Takes one entry out of the section. */
export function removeResolution(draft: Draft, entry: Resolution): Draft {
  const lineAbove = draft.body.slice(0, entry.start).trimEnd().length;
  return splice(draft, [removal(draft, draft.resolutions, entry, lineAbove)]);
}
