import { detach, lineFinder, matchesAt } from "../../base/text.ts";
import { type Document, isCurrent } from "../../documents/document.ts";
import type { Markdown } from "../../documents/markdown.ts";
import { criteriaIn } from "../anchors.ts";

/** Something that a document says exists today. */
export interface Claim {
  path: string;
  line: number;
  kind: "file" | "test" | "metric" | "criterion";
  name: string;
}

/** The endings of source files, which are all that a claim can be about. */
export const CODE_ENDING =
  "[cm]?[jt]sx?|py|go|rs|rb|java|kts?|scala|cs|fs|swift|php|exs?|erl|dart|lua|c|cc|cpp|h|hpp|sh|bats|sql|vue|svelte|feature";

/** The three ways of saying "this is done": a ticked box, a status cell, and a sentence such as "covered by". */
const TICKED = /^ *(?:[-*+]|\d+[.)]) \[[xX]\] .*(?:\n +(?![-*+] \[).+)*/;
const STATUS_CELL =
  /\|[ *✅✓✔\ufe0f]*(?:(?:pass(?:e[sd]|ing)?|covered|satisfied|implemented|done|verified)[ *.✅✓✔\ufe0f]*|[✅✓✔]\ufe0f? *)(?:\||$)/i;
const SENTENCE =
  /(?:covered|verified|tested|prove[nd]|exercised|implemented|measured) (?:by|in)\b[*:]*(?: .*|(?=\n))(?:\n(?![\s|#*+-]|\d+\.).+)*/i;
/** The same, turned round: "`a_test.go` covers". Only a test can be its subject. */
const ACTIVE = /`([^`\s]+)` (?:covers|verifies|proves|exercises|tests|asserts|checks|passes)\b/;

/** Words that make a statement a plan, an example, or about something that is gone. */
const HEDGED =
  /\b(?:will|would|shall|should|must|may|might|could|to be|once|when|if|not|never|no longer|plan(?:ned|s)?|propos\w+|pending|todo|future|later|e\.g|example|such as|remov\w+|delet\w+|drop\w*|renam\w+|moved?|replac\w+|retir\w+|was|were|formerly|previously|upstream|external)\b/i;
const HEDGED_SECTION =
  /\b(?:plan(?:ned)?(?= \w)|planned|propos\w+|future|todo|gaps?|to (?:add|write)|needed|missing|alternatives?|examples?|history|changelog|out of scope|definition of done)\b/i;
const UNSTARTED = /^(?:planned|proposed|todo|future|deferred|rejected|withdrawn|cancell?ed)$/;
const PAST_REPORT = /(?:^|\/)(?:(?:AR|RV|BF|RPT)-[^/]*|(?:reports|backfill-reports|reviews|\d+-review|archive)\/.*)$/;

const FILE = new RegExp(
  `(?<![\\w./~$@{}<>*:\\\\-])((?:\\.{0,2}[\\w@-][\\w.@-]*/|\\.{1,2}/)*[\\w-][\\w.-]*\\.(?:${CODE_ENDING}))(?![\\w/*({-]|\\.\\w)`,
  "g",
);
const TEST_NAME = /`(Test[A-Z_]\w+|test_\w+)`|::(test_\w+|Test[A-Z_]\w+)/g;
const METRIC = /\bMETRIC-([\w-]*\w)/g;

/** Whether a path is named the way test files are. */
export function looksLikeTest(path: string): boolean {
  return /(?:^|[/_.-])(?:tests?|specs?|e2e|__tests__)[/_.-]|(?:Tests?|Spec|IT)\.\w+$|\.(?:feature|bats)$/.test(path);
}

/** What a line must hold to be one of them: some text that is quick to find, and what is around it. */
const SIGNS: [string, RegExp][] = [
  ["[", /\[[xX]\] /y],
  ["|", /\|[ *]*(?:pass|cove|sati|impl|done|veri|[✅✓✔])/iy],
  ["by", /(?<=e[dn] )by\b/y],
  ["By", /(?<=e[dn] )By\b/y],
  ["d in", /(?<=e)d in\b/y],
  ["` ", /` (?:cove|veri|prov|exer|test|asse|chec|pass)/y],
];

/** The starts of the lines that might say that something is done, in order. */
function candidateLines(prose: string): number[] {
  const offsets: number[] = [];
  for (const [opening, sign] of SIGNS) for (const { index } of matchesAt(prose, opening, sign)) offsets.push(index);
  let lineEnd = -1;
  return offsets.sort((a, b) => a - b).flatMap((offset) => {
    if (offset < lineEnd) return [];
    lineEnd = prose.indexOf("\n", offset) + 1 || prose.length;
    return prose.lastIndexOf("\n", offset) + 1;
  });
}

/** The statement that starts on a line, if it says that something is done. */
function statementAt(prose: string, start: number): string | undefined {
  const rest = prose.slice(start, start + 2000);
  const [line] = rest.split("\n", 1);
  if (/^\s*(?:>|[-*+] \[ \])/.test(line)) return undefined;
  if (line.trimStart().startsWith("|") && STATUS_CELL.test(line)) {
    // A row describes behaviour in any words, so only a cell that is a plan or names a removal takes it back.
    const header = prose.slice(prose.lastIndexOf("\n\n", start) + 1, start).trimStart().split("\n", 1)[0];
    const column = line.slice(0, line.search(STATUS_CELL)).split("|").length;
    const expected = /expect|target|criteri|outcome/i.test(header.split("|")[column] ?? "");
    return expected || /\| *(?:planned|todo|pending)|\b(?:remov|delet|renam)\w+ `/i.test(line) ? undefined : line;
  }
  const ticked = TICKED.exec(rest)?.[0];
  if (ticked) return HEDGED.test(withoutCode(ticked).replace(/Done when/gi, "")) ? undefined : ticked;
  const passive = SENTENCE.exec(rest);
  const sentence = passive && passive.index <= line.length ? passive : ACTIVE.exec(line);
  if (!sentence || (sentence[1] && !/test|spec/i.test(sentence[1]))) return undefined;
  const lead = prose.slice(Math.max(0, start - 200), start + sentence.index).split(/\. |\n\n|\n *[-*|#]|[|(;]/).at(-1)!;
  const [said] = sentence[0].split(/\.\s|\|/, 1);
  return HEDGED.test(withoutCode(lead.slice(-60) + said)) || /\bbe $/.test(lead) ? undefined : said;
}

const withoutCode = (text: string): string => text.replace(/`[^`]*`|"[^"]*"|\S+\/\S+/g, "");

function namesIn(statement: string): Pick<Claim, "kind" | "name">[] {
  // Without a folder, "Node.js" and "console.c" look like files, so such a name counts only if it is a test's.
  const files = [...statement.matchAll(FILE)].map(([name]) => name).filter((name) =>
    name.includes("/") ? !/^[\w-]+\.(?:com|org|io|net|dev)\/|^[A-Z]\w*\/[A-Z]\w*\.js$/.test(name) : looksLikeTest(name)
  );
  return [
    ...files.map((name) => ({ kind: "file", name } as const)),
    ...[...statement.matchAll(TEST_NAME)].map((match) => ({ kind: "test", name: match[1] ?? match[2] } as const)),
    ...[...statement.matchAll(METRIC)].map(([name]) => ({ kind: "metric", name } as const)),
    ...criteriaIn(statement).map((name) => ({ kind: "criterion", name } as const)),
  ];
}

/** The claims of a document. Planned work, past reports and superseded documents make none. */
export function readClaims(document: Document, { prose, headings, firstLine }: Markdown): Claim[] {
  const { path, status, type } = document;
  if (!isCurrent(document) || UNSTARTED.test(status) || PAST_REPORT.test(path) || type?.id === "release-notes") {
    return [];
  }
  const claims: Claim[] = [];
  const lineAt = lineFinder(prose, firstLine);
  /** The heading in force at each level, as the pass moves down the document. */
  const outline: string[] = [];
  let nextHeading = 0;
  for (const start of candidateLines(prose)) {
    const statement = statementAt(prose, start);
    for (; headings[nextHeading]?.start < start; nextHeading++) {
      outline.length = headings[nextHeading].level;
      outline.push(headings[nextHeading].text);
    }
    if (!statement || outline.slice(2).some((heading) => HEDGED_SECTION.test(heading))) continue;
    for (const { kind, name } of namesIn(statement)) {
      claims.push({ path, line: lineAt(prose.indexOf(name, start)), kind, name: detach(name) });
    }
  }
  return claims;
}
