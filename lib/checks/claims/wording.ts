// How English says that something exists today, and how it takes that back. In doubt, nothing is claimed.
import { looksLikeTest, type Name } from "./names.ts";

/** What a tick, a status or a lead-in says of a passage: its work is finished, or still to do. */
export type Stance = "done" | "open" | undefined;

const pattern = (...parts: string[]): RegExp => new RegExp(parts.join("|"), "i");

const TICK = "(?:✅|✓|✔|☑|🟢|:(?:white|heavy)_check_mark:)";
const FINISHED = "pass(?:e[sd]|ing)?|covered|satisfied|implemented|done|verified|tested|completed?|green";
const UNFINISHED = "planned|proposed|pending|todo|tbd|future|deferred|later|skipped|dropped|cancell?ed|missing";
const DONE_STATUS = new RegExp(`^[^\\p{L}❌]*(?:${FINISHED})(?:[^\\w]*$|[*\`]* *[(,:—–]| (?:-|by|in) )`, "iu");
const YES = new RegExp(`^[ *]*(?:${TICK}\\ufe0f?|yes|ok|\\[x\\])[ *]*$`, "iu");
const STATUS_COLUMN = pattern(`^\\W*$|status|result|state|coverage|exists|\\b(?:${FINISHED})\\b`);
const OPEN_STATUS = pattern(`^\\W*(?:${UNFINISHED}|not started|in progress|to do|(?:remove|delete)d?)\\W*(?:\\(.*)?$`);

/** "covered by", "implemented in". */
const BACKED =
  "\\b(?:(?:covered|verified|tested|prove[nd]|exercised|enforced|validated|implemented|measured)\\s+(?:by|in|via)" +
  "|(?:verified|tested)\\s+with)\\b";
const PASSIVE = new RegExp(`${BACKED}(?![^]*${BACKED})`, "i");
/** Plans and designs list tests under "Enforced by:" before there is any code. */
const LEADS_TO_DONE = pattern(`(?!enforced)${BACKED}[*:\\s]*$`);
const LEADS_TO_OPEN = pattern(
  `\\b(?:${UNFINISHED}|will|next|remaining|examples?|inputs?|to (?:add|write|create)|removed|deleted)\\b[^.]{0,60}:\\W*$`,
  "\\bare (?:planned|proposed)\\.$",
  "^(?:old|before|from|passes if)\\b[^.]{0,20}:$",
);
const PROVES = "covers?|verif(?:ies|y)|proves|exercises|asserts|checks|tests(?= th)";
/** What follows a test that is the subject: "… covers saving", "… (passing)". */
const ACTIVE = new RegExp(
  `^[\\0\\s,*)]*(?:and[\\0\\s]+)?(?:(?:${PROVES})\\b|${TICK}|` +
    "(?:is|are) passing|(?:[(:—–-][\\s*\\d/]*)?pass(?:ed|ing)\\b(?! (?:to|as|an?|the)\\b))",
  "i",
);
const PASSES = /^[\0\s,*)]*(?:and[\0\s]+)?(?:all )?pass(?:es)?\b/;

/** Text with none of these says nothing is done. */
export const CUE = pattern("\\[x\\]|\\||pass", TICK, BACKED, PROVES);

/** Before the verb, these make a sentence a condition, a demand or a denial. */
const UNREAL = pattern(
  "\\b(?:shall|should|must|may|might|could|once|when|if|until|unless|given|before|after|phase|ensure|make sure|confirm|check that",
  "add|write|create|nothing|none|previously|formerly|originally|no longer)\\b",
  "(?:\\b(?:be|being|get|not|never)|n['’]t)\\s+(?:\\w+\\s+)?$",
);
/** Anywhere in a clause, these make it a plan, an example, or about another project. */
const HEDGE = pattern(
  `(?:^|[(\\[—–:,-]|\\b(?:is|are|still))[\\s*]*(?:${UNFINISHED}|next|follow-up)\\b(?![ -](?!for|in|to|until|work|test)\\w)`,
  "^\\W*(?:pros?|good|do|correct)\\**:",
  "\\b(?:will|won['’]t|would|yet|once|next (?:sprint|release|phase)|decided|plans? to|to be \\w+e[dn]|e\\.g|for example|such as|upstream|external)\\b",
  "\\b(?:should|must|could|needs? to) (?:add|write|create)\\b|\\bto (?:add|write|create|do)\\)|n(?:ot|['’]t) exist",
  "\\b(?:of|in) (?:the|an?|their) (?!same)[\\w\\0-]+ (?:repo|repository|library)\\b|\\?$",
);
const REMOVE = "(?:remov|delet|renam|mov|replac|retir|merg|migrat|inlin|consolidat|deprecat)e";
const REMOVAL = pattern(
  `\\b(?:${REMOVE}d|dropped|converted|ported|folded)\\b`,
  `(?<!\\b(?!and |then |to )[a-z]+ )\\b(?:${REMOVE}|drop|convert|port|fold|split)\\b`,
);
/** In finished work, a name counts if it was made, is where the work went, or stands on its own. */
const PRODUCED = pattern(
  "\\b(?:add(?:ed)?|(?:creat|updat|introduc|configur|defin)ed?|write|wrote|buil[dt]|(?:implement|fix|extend)(?:ed)?)\\b",
  "(?:^|[\\d\\]]|[(:—–→]| - |\\b(?:in|into|to|see|tests?))\\W*(?:and\\W+)?$",
);
const DESTINATION = /(?:\b(?:to|into)|→|->)[\s\0]*$/;
const DISOWNED_BEFORE =
  /(?:\b(?:instead of|rather than|no|not|without|was|formerly|previously|old|legacy|from|like)|\w['’]s)[\s\0*]*$/i;
const DISOWNED_AFTER = /^\0*(?:\s*(?:→|->)\s*\0|\]\(http)/;
const NEW = /\bnew\b/i;
const CLAUSE_END = /(?<=[.;!?])(?<!e\.g\.|i\.e\.)\s(?!\()/;

/** Whether a table cell, under this column heading, reports its row as finished. */
export function isDoneStatus(cell: string, column: string): boolean {
  if (/expect|target|criteri|then/i.test(column)) return false;
  return DONE_STATUS.test(cell) || (YES.test(cell) && STATUS_COLUMN.test(column));
}

/** Whether a column says what the product does, in words that may name any file. */
export function describesBehaviour(column: string): boolean {
  return /^\W*(?:assert|descri|behavio|scenario|expect|attempt|note|purpose|what|verifies)/i.test(column);
}

/** Whether a table cell reports its row as still to do. */
export function isOpenStatus(cell: string): boolean {
  return OPEN_STATUS.test(cell);
}

/** What a lead-in such as "Covered by:" or "Planned:" says of the items under it. */
export function introduces(text: string): Stance {
  const end = text.slice(-200);
  if (LEADS_TO_OPEN.test(end)) return "open";
  const verb = LEADS_TO_DONE.exec(end);
  return verb ? isReal(end.slice(0, verb.index).split(CLAUSE_END).at(-1)!) ? "done" : "open" : undefined;
}

/** Whether the words before a verb leave it a statement of fact. An aside, as in "(covered by …)", stands alone. */
function isReal(lead: string): boolean {
  return !HEDGE.test(lead) && !UNREAL.test(lead.split(/\((?![^(]*\))|—|, as /).at(-1)!);
}

/** A text with only its own words left. Code, quotations and names become runs of NUL, and struck text of "~". */
function wordsOf(text: string, names: Name[]): string {
  const letters = text.replace(/`[^`]*`|"[^"]*"|“[^“”]*”/g, (quoted) => "\0".repeat(quoted.length))
    .replace(/~~[^~]+~~/g, (struck) => "~".repeat(struck.length)).split("");
  for (const { name, start } of names) if (letters[start] !== "~") letters.fill("\0", start, start + name.length);
  return letters.join("").replaceAll("\n", " ");
}

/** Those of a passage's names that it says exist. Among `goals`, "the test passes" is an aim and not a report. */
export function claimedNames(text: string, names: Name[], stance: Stance, goals: boolean): Name[] {
  const words = wordsOf(text, names);
  return names.filter(({ kind, name, start }) => {
    const before = words.slice(Math.max(0, start - 300), start).split(CLAUSE_END).at(-1)!;
    const [after] = words.slice(start, start + name.length + 200).split(CLAUSE_END, 1)[0].split(/ that /, 1);
    if (words[start] === "~" || DISOWNED_BEFORE.test(before) || DISOWNED_AFTER.test(after)) return false;
    const stands = (lead: string): boolean =>
      !HEDGE.test(lead + after) && (DESTINATION.test(lead) || !REMOVAL.test(lead + after.split(/[,(] *which/, 1)[0]));
    const verb = PASSIVE.exec(before);
    if (verb && !NEW.test(before.slice(verb.index)) && isReal(before.slice(0, verb.index))) {
      return stands(before.slice(verb.index));
    }
    if (stance === "done") return PRODUCED.test(before) && stands(before);
    const isSubject = (kind === "test" || looksLikeTest(name)) &&
      (ACTIVE.test(after) || (!goals && PASSES.test(after)));
    return isSubject && !NEW.test(before) && isReal(before) && !HEDGE.test(after);
  });
}
