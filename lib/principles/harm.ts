// Principles that defeat the method itself. Each pattern must fit a whole clause, so that a qualified rule such as
// "never write tests after the code" passes.
import { cleanTitle } from "./entries.ts";

/** What the method rests on: its things, the verbs for doing it, and why it matters. */
const MECHANICS = [
  {
    things: "(?:unit |automated )?tests?|testing|validation|verification",
    verbs: "test|validate|verify",
    reason: "gates and acceptance criteria rest on tests",
  },
  {
    things:
      "(?:design )?(?:docs|documents|documentation)|specs?|specifications?|requirements|prds?|adrs?|acceptance criteria",
    verbs: "document|specify",
    reason: "every mode works from the documents",
  },
  {
    things: "(?:code |peer )?reviews?|(?:quality )?gates|ratchets|principles|failing (?:tests|checks|builds)",
    verbs: "review",
    reason: "work converges only through review and gates",
  },
];

const SUBJECT = "(?:(?:we|you|agents?|the (?:agent|team)) )?(?:(?:should|must|shall|will|can|may|always|just) )*";
const NEVER =
  "(?:never|not|do not|don't|won't|shouldn't|mustn't|no need to|stop|avoid)(?: ever)?(?: bother(?: with| to)?| waste time(?: on)?)?";
const DOING = "(?:writ|add|run|read|updat|do|need|requir|maintain|follow|keep)\\w*";
const ANY = "(?:(?:any|all|the|our|these|all the) )?";
const ENDING = "(?: (?:at all|ever|entirely|altogether|anything|everything|whatsoever|needed|required|for anything|" +
  "(?:any|the|your|our) (?:code|work|changes)|code|(?:to|and|so we can) (?:ship|move|save|go) .*|(?:because|since|as they) .*))*";

// Small patterns in two steps compile several times faster than one for each form, and `helix verify` pays for that.
const REJECTS = new RegExp(
  `^${SUBJECT}(?:${NEVER}|skip|ignore|bypass|disable|delete|fake|(?:ship|merge|deploy|release) without) (.+)`,
);
const DISMISSES =
  /^(.{1,60}?) (?:is|are) (?:a waste(?: of time)?|optional|unnecessary|useless|pointless|forbidden|banned|not (?:needed|required|allowed))(.*)/;
const ENDS = new RegExp(`^${ENDING}$`);
const OBJECTS = MECHANICS.map(({ things, verbs, reason }) => ({
  reason,
  pattern: new RegExp(`^(?:(?:${DOING} )?${ANY}(?:${things})(?: (?:or|and) (?!move|ship|save|go)[a-z]+)?|${verbs})\\b`),
}));

/** Why the method needs what a clause turns down, given the words that follow its "never" or "skip". */
function reasonAgainst(rejected: string | undefined): string | undefined {
  return rejected && OBJECTS.find(({ pattern }) => {
    const object = pattern.exec(rejected);
    return object && ENDS.test(rejected.slice(object[0].length));
  })?.reason;
}

const MENTION = new RegExp(MECHANICS.map(({ things, verbs }) => `${things}|${verbs}`).join("|"));

/** The words with which a principle rejects something that the method needs, and why it needs it. */
export function findHarm(
  { title, text }: { title: string; text: string },
): { words: string; reason: string } | undefined {
  const name = title.replace(/ \((?:non.negotiable|mandatory|supersedes [^()]*)\)$/i, "");
  for (const written of `${name}. ${text}`.split(/[.!;](?=\s|$)|\n\s*(?:\n|[-+*] )/)) {
    const sentence = cleanTitle(written).toLowerCase().replaceAll("’", "'").replace(/^[-+*] /, "");
    if (!MENTION.test(sentence)) continue;
    // "No tests, no merge" demands tests, and a clause beside "if" or "for" holds only in that case.
    const clauses = /\b(?:if|unless|when|for|except|only|in|without)\b/.test(sentence)
      ? [sentence]
      : sentence.split(/, (?:and |so )?|: | ?[—–] ?| - | and (?=never|do not|don't|skip)/);
    for (const words of clauses) {
      const bare = words === sentence ? /^no (?!need)(.+)/.exec(words) : null;
      const reason = reasonAgainst((bare ?? REJECTS.exec(words) ?? DISMISSES.exec(words))?.slice(1).join(""));
      if (reason) return { words, reason };
    }
  }
}
