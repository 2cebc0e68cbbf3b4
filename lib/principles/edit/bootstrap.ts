// A project's first principles: the defaults, less those dropped, and the user's answers.
import { lineEnding, normalise } from "../../base/text.ts";
import { splitFrontmatter } from "../../documents/frontmatter.ts";
import type { Content } from "../../project/content.ts";
import { TITLE_BREAK } from "../entries.ts";
import { titleKey } from "../names.ts";
import type { Principle } from "../parse.ts";
import { DEFAULTS_PATH } from "../resolve.ts";
import { type Draft, findPrinciple, readDraft, splice } from "./draft.ts";
import { addPrinciple, removePrinciple } from "./list.ts";
import { removeResolution } from "./record.ts";

const TEMPLATE_PATH = "workflows/activities/01-frame/artifacts/principles/template.md";
const FRONTMATTER = "---\nddx:\n  id: helix.principles\n---\n";
const COMMENT = /<!--[^]*?(?:-->|$)/g;

/** The three questions. `lead` goes before an answer, to tell an agent what kind of statement it is. */
export const QUESTIONS = [
  { key: "values", question: "What does your project value most?", lead: "What we value most" },
  {
    key: "tradeoffs",
    question: "What trade-offs do you consistently lean toward?",
    lead: "The trade-off we lean toward",
  },
  {
    key: "mistakes",
    question: "What past mistakes should these principles help you avoid?",
    lead: "Learned from a past mistake",
  },
] as const;

/** What the user said, each as often as they like. */
export type Answers = Partial<Record<typeof QUESTIONS[number]["key"] | "drop", string[]>>;

const TITLE_WORDS = 9;
const LOOSE_END =
  /(?:\s+(?:a|an|and|or|but|the|of|to|in|on|at|for|with|without|over|than|that|our|we|is|are|not|no))+$/i;
/** An answer about mistakes that is already a rule, and so needs no "Avoid". */
const IS_RULE = /^(?:we (?:should |must |will )?)?(?:never|always|avoid|don['’]t|do not|no more|stop)\b/i;

/** The opening words of an answer: its first sentence, or if that is long its first clause. */
function opening(answer: string): string {
  const text = answer.replace(COMMENT, " ").replace(/^[\s#>*_+=`~-]+/, "");
  const sentence = text.slice(0, text.search(TITLE_BREAK)).split(/[;\n]|(?<=[!?])\s/)[0].replaceAll("**", "").trim();
  if (sentence.split(/\s+/).length <= TITLE_WORDS) return [...sentence].slice(0, 80).join("");
  const clause =
    /^(\S+(?:\s+\S+)+?)(?:,|\s+(?:because|since|so|even|which|when|unless|and then)\s|\s\()/.exec(sentence)?.[1] ??
      sentence;
  const words = clause.split(/\s+/);
  return words.length <= TITLE_WORDS + 3 ? clause : `${words.slice(0, TITLE_WORDS).join(" ").replace(LOOSE_END, "")}…`;
}

/** Adds an answer as a principle. Its text holds the whole answer, word for word. */
function addAnswer(draft: Draft, { key, lead }: typeof QUESTIONS[number], answer: string): Draft {
  const words = opening(answer);
  const regret = key === "mistakes" && !IS_RULE.test(words);
  const own = regret ? `Never again: ${words}` : words.replace(/^\p{Ll}(?=\p{Ll}*\b)/u, (first) => first.toUpperCase());
  const isFree = (title: string): boolean =>
    !draft.principles.some((other) => titleKey(other.title) === titleKey(title));
  const title = /[\p{L}\p{N}]/u.test(words) && isFree(own)
    ? own
    : isFree(lead)
    ? lead
    : `${lead} (${draft.principles.length + 1})`;
  return addPrinciple(draft, title, `${regret ? "Do not repeat this mistake" : lead}: ${answer.trim()}`);
}

/** Removes a default together with the resolutions that came with it. */
function drop(draft: Draft, { title }: Principle): Draft {
  const named = draft.resolutions.find(({ references }) =>
    references.some(({ principle }) => principle.title === title)
  );
  if (!named) return removePrinciple(draft, findPrinciple(draft, title));
  return drop(removeResolution(draft, named), findPrinciple(draft, title));
}

/** Applies the answers to a fresh bootstrap. Numbers in `drop` are those of the defaults. */
export function applyAnswers(defaults: Draft, answers: Answers): Draft {
  const dropped = new Set(answers.drop?.map((name) => findPrinciple(defaults, name)));
  let draft = [...dropped].reduce(drop, defaults);
  for (const question of QUESTIONS) {
    for (const answer of answers[question.key] ?? []) if (answer.trim()) draft = addAnswer(draft, question, answer);
  }
  return draft;
}

/** A file's text under the frontmatter `head`, unless it has frontmatter of its own. */
function withFrontmatter(raw: string, head: string): string {
  if (splitFrontmatter(normalise(raw)).frontmatter !== undefined) return raw;
  return raw.replace(/^\ufeff?/, (mark) => mark + head.replaceAll("\n", lineEnding(raw)));
}

/** Another file's text in the place of a fresh bootstrap, whose id it takes if it has no frontmatter. */
export function adopt(fresh: Draft, raw: string): Draft {
  const text = normalise(fresh.raw);
  return readDraft(fresh.path, withFrontmatter(raw, text.slice(0, text.length - fresh.body.length)));
}

const defaultsBody = (content: Content): string => splitFrontmatter(content.read(DEFAULTS_PATH)).body;

/** The defaults as a project's own file. It keeps the frontmatter and the user's comments from the `empty` one. */
export function startFromDefaults(content: Content, path: string, empty = ""): Draft {
  const draft = readDraft(path, withFrontmatter(empty, FRONTMATTER).replace(/---[ \t]*$/, `$&${lineEnding(empty)}`));
  const notes = (draft.body.match(COMMENT) ?? []).filter((comment) => !content.read(TEMPLATE_PATH).includes(comment))
    .map((comment) => `${comment.endsWith("-->") ? comment : `${comment.trimEnd()} -->`}\n\n`);
  return splice(draft, [{ start: 0, end: draft.body.length, text: notes.join("") + defaultsBody(content) }]);
}

/** Whether a file still says just what the defaults say. */
export function isUntouched(content: Content, { body }: Draft): boolean {
  const said = (text: string): string => text.replace(/^(?:\s*<!--[^]*?-->)+/, "").replace(/\s+/g, " ").trim();
  return said(body) === said(defaultsBody(content));
}
