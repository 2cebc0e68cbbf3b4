/** How a sentence treats a word: it wants it (1), turns it down (-1), or only mentions it as an exception (0). */
export type Stance = 1 | 0 | -1;

/** A sentence's words, in lower case and without articles, and its stance on each. */
export interface Sentence {
  words: string[];
  stances: Stance[];
}

const set = (words: string): Set<string> => new Set(words.split(" "));

/** Words that neither sentences nor cues keep. */
export const ARTICLES: Set<string> = set("a an the our their its your his her my");

const NEGATORS = set(
  "no not never nobody nothing none neither nor without avoid avoids avoiding forbid forbids ban bans prohibit " +
    "prohibits resist resists refuse refuses eliminate shun discourage zero fewer fewest",
);
const CONJUNCTIONS = set("and but so because since while whereas then");
const CONDITIONS = set("unless until except");
const PREFERRING = set(
  "prefer prefers preferred preferring favor favors choose chooses chosen pick value values prioritise " +
    "priority precedence win wins optimise take lean bias put come comes",
);
const BEATING = set("beat beats trump trumps outrank outranks outweigh outweighs");
const BETTER = set("rather better more sooner cheaper safer important");
const TRADING = set("trade trades sacrifice sacrifices sacrificing compromise compromises");
const COPULAS = set("is are be come comes");
const VERDICTS = set(
  "forbidden banned prohibited discouraged disallowed unacceptable liability smell evil overrated waste harmful " +
    "unnecessary secondary second last bug bugs defect defects mistake enemy",
);
const ALLOWED = set(
  "allowed permitted acceptable accepted tolerated used welcome goal priority option supported free worth",
);
const SUBJECTS = set("we it they you each every all everything everyone use prefer keep");
const RELATIVES = set("that which who");
const RESTRICTING = set("when if where once after");
const ADDING = set("add introduce adopt use");
const NOT_PREFERENCE = set("time http https tls years months network wire");

/** Whether the comma at `at` is inside a list such as "guilt, streaks or false urgency". */
function continuesList(tokens: string[], at: number): boolean {
  let length = 0;
  for (let i = at + 1; i < tokens.length && length <= 3 && !SUBJECTS.has(tokens[i]); i++) {
    if (tokens[i] === "or" || tokens[i] === "nor") return true;
    if (tokens[i] === "and") return length > 0 && length <= 2 && tokens.length - i <= 3;
    length = tokens[i] === "," ? 0 : length + 1;
  }
  return false;
}

/** Whether the word at `at` leads to the option that loses, as in "X over Y" or "X instead of Y". */
function startsLoser(tokens: string[], at: number, preferring: boolean, clause: string[]): boolean {
  const next = tokens[at + 1];
  switch (tokens[at]) {
    case "over":
    case "above":
      return preferring && !NOT_PREFERENCE.has(next) && next !== "all" && !/^\d/.test(next);
    case "before":
      return preferring && !next?.endsWith("ing") && !SUBJECTS.has(next);
    case "of":
      return ["instead", "ahead", "expense", "cost"].includes(tokens[at - 1]) &&
        (tokens[at - 1] !== "cost" || tokens[at - 2] === "at");
    case "than":
      return clause.some((word) =>
        BETTER.has(word) && !(word === "more" && word === tokens[at - 1] && tokens[at - 2] !== "matters")
      );
    case "to":
      return clause.includes("prefer") && !clause.includes("to") && tokens[at - 1] !== "prefer" &&
        !tokens.includes("over") && !tokens.includes("than") && !clause.includes("that");
    default:
      return BEATING.has(tokens[at]);
  }
}

/** Whether the word at `at` condemns what came before it, as in "mocks are forbidden". */
function condemns(tokens: string[], at: number): boolean {
  if (tokens[at] === "lie" || tokens[at] === "rot") return at === tokens.length - 1;
  if (!COPULAS.has(tokens[at])) return false;
  const [next, after] = [tokens[at + 1], tokens[at + 2]];
  if (next === "not" || next === "never") return ALLOWED.has(after);
  return VERDICTS.has(next) && (after === undefined || [",", "and", "resort"].includes(after) || next.endsWith("ed"));
}

/** Whether the word takes up the main clause again, as "is" does in "input that does not match is refused". */
function endsRelativeClause(word: string, clause: string[]): boolean {
  if (word !== "is" && word !== "are") return false;
  const relative = clause.findIndex((word) => RELATIVES.has(word));
  return relative > 0 && clause.findIndex((word) => NEGATORS.has(word)) > relative;
}

function readSentence(tokens: string[], isTitle: boolean): Sentence {
  const words: string[] = [];
  const stances: Stance[] = [];
  let stance: Stance = 1;
  let clause: string[] = [];
  let trading = false;
  let listing = false;
  for (let at = 0; at < tokens.length; at++) {
    const word = tokens[at];
    const next = tokens[at + 1];
    if (word === ",") {
      if (stance === -1 && !NEGATORS.has(next) && continuesList(tokens, at)) listing = true;
      else if (stance === 1 && clause.includes("prefer") && continuesList(tokens, at)) continue;
      else [stance, clause, trading, listing] = [1, [], false, false];
      continue;
    }
    // "Add a setting only when it is needed" does not ask for settings.
    if (word === "only" && RESTRICTING.has(next) && words.some((word) => ADDING.has(word))) stances.fill(0);
    // "We do not adopt a tool because it is new" gives a reason that the sentence does not accept.
    if (word === "because" && stance === -1) stance = 0;
    else if (CONJUNCTIONS.has(word) && !(listing && word === "and")) [stance, clause, trading] = [1, [], false];
    else if (stance === -1 && endsRelativeClause(word, clause)) [stance, clause] = [1, []];
    words.push(word);
    stances.push(stance);
    if (
      (word === "even" && ["if", "when", "though", "where"].includes(next)) || word === "regardless" ||
      word === "despite"
    ) stance = 0;
    else if (word === "no" && next === "matter") stance = 0;
    else if (stance === 0) continue;
    else if (CONDITIONS.has(word)) stance = stance === -1 || clause.includes("nothing") || word === "until" ? 1 : 0;
    else if (word === "before" && stance === -1) stance = 1;
    else if (word === "without") stance = stance === 1 ? -1 : 1;
    else if (NEGATORS.has(word)) {
      // "No more than three" sets a limit, and "not only" adds; neither turns anything down.
      if (!["only", "just"].includes(next) && tokens[at + 2] !== "than") {
        stance = stance === -1 && word === "not" && clause.some((word) => RELATIVES.has(word)) ? 1 : -1;
      }
    } else if (
      (TRADING.has(word) && next !== "off" && next !== "offs") || (word === "up" && tokens[at - 1] === "give")
    ) {
      [stance, trading] = [stance === 1 ? -1 : 1, true];
    } else if (trading && (word === "for" || word === "to")) [stance, trading] = [stance === 1 ? -1 : 1, false];
    else if (condemns(tokens, at)) {
      if (stance === 1) stances.fill(-1, words.length - 1 - clause.length, words.length - 1);
    } else if (
      startsLoser(
        tokens,
        at,
        isTitle || (word === "over" && tokens.length <= 5) || clause.some((word) => PREFERRING.has(word)),
        clause,
      )
    ) {
      stance = stance === 1 ? -1 : 1;
    }
    if (clause.length < 40) clause.push(word);
  }
  return { words, stances };
}

/** Lower case with one spelling for "optimise" and "optimize", "colour" and "color". Cues are folded alike. */
export function fold(text: string): string {
  return text.toLowerCase().replace(/iz(?=e|ing|a[bt])/g, "is").replace(/(?<=behavi|col|fav)our/g, "or");
}

/** Splits English prose or Markdown into sentences and marks what each wants and turns down. */
export function readStances(text: string, isTitle = false): Sentence[] {
  const plain = fold(text)
    .replace(/<!--[^]*?(?:-->|$)|```[^]*?(?:```|$)|\]\([^)\n]*\)|\(non.negotiable\)/g, " ")
    .replace(/\bcan(?:no|['’])t\b/g, "can not").replace(/\bwon['’]t\b/g, "will not").replace(/n['’]t\b/g, " not")
    .replace(/['’](?:s|re|ll|d|ve)\b/g, "").replace(/\bno[ -]one\b/g, "nobody").replace(/%/g, " percent");
  const sentences: Sentence[] = [];
  for (const part of plain.split(/[.!?:;][*_"”)]*(?:\s|$)|[—–]|\n[ \t]*(?:[-*+>]\s|\r?\n)| - /)) {
    const tokens = part.replace(/[()]/g, ",").match(/[a-z\u00df-\u1fff\u3040-\ud7ff]+|\d+(?:[.,]\d+)*|,/g);
    if (tokens) sentences.push(readSentence(tokens.filter((token) => !ARTICLES.has(token)), isTitle));
  }
  return sentences;
}
