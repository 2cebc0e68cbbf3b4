import { matchesAt } from "../../base/text.ts";
import { inCodeSpan } from "../../documents/markdown.ts";
import { CRITERION } from "../anchors.ts";

/** A name in some text that could be held against the project. */
export interface Name {
  kind: "file" | "test" | "metric" | "criterion";
  name: string;
  start: number;
}

/** The endings of source files, which are all that a claim can be about. */
export const CODE_ENDING =
  "[cm]?[jt]sx?|py|go|rs|rb|java|kts?|scala|cs|fs|swift|php|exs?|erl|dart|lua|c|cc|cpp|h|hpp|sh|bats|sql|vue|svelte|feature";

/** Every name holds one of these: some text that is quick to find, and what is around it. */
const SIGNS: [string, RegExp][] = [
  [".", new RegExp(`\\.(?:${CODE_ENDING})\\b`, "y")],
  ["Test", /Test[A-Z_]|(?<=\w)Tests?\b/y],
  ["METRIC-", /METRIC-/y],
  ["AC", /(?<=-)AC\d/y],
  ["::", /::/y],
  ["_", /(?<=test)_/y],
  ["`", /`test[A-Z]/y],
];

/** The offsets at which a text may hold a name, in order. Finding them costs far less than `namesIn`. */
export function signsIn(text: string): number[] {
  const offsets: number[] = [];
  for (const [opening, sign] of SIGNS) for (const { index } of matchesAt(text, opening, sign)) offsets.push(index);
  return offsets.sort((a, b) => a - b);
}

const LETTER = "\\w\\u00c0-\\u024f";
/** Web frameworks also name folders and files `[id]` and `(group)`. */
const PART = `(?:[${LETTER}.@+-]|\\[[\\w.]+\\]|\\(\\w+\\)(?=/))`;
const FILE = new RegExp(
  `(?<![${LETTER}./~$@{}<>:\\\\+\\]-]|(?<!\\*)\\*|/\\*\\*)(?:${PART}{1,99}/){0,20}(?!\\.|_test\\.)${PART}{1,200}` +
    `\\.(?:${CODE_ENDING})(?![\\w/({-]|\\.\\w)`,
  "g",
);
/** A module's address, or two products such as "React/Next.js". */
const NOT_A_PATH = /^[\w.-]+\.(?:com|org|io|net|dev)\/|^[A-Z]\w*\/[A-Z]\w*\.js$/;
/** Without a folder, `Node.js` and `console.c` look like files, so only these endings count. */
const PLAINLY_A_FILE = /(?<!^docs)\.(?:py|go|rs|rb|java|kt|tsx?|jsx)$/;

/** `TestSave`, `test_save`, `testSave` or `SaveTest`; or a member, as in `SaveTest#works` and `tests::works`. */
const TEST = new RegExp(
  `(?:(?<![\\w/-])(?:Test[A-Z_]|test_|(?<=\`)test[A-Z]|[A-Z]\\w+Tests?\\b)|(?<=\\wTests?[#.]|\\btests?::|\\.rs::)[a-z])\\w*` +
    `(?![\\w{<…-]|\\*(?!\\*)|\\.\\.|(?<=tests?)::|\\.(?:${CODE_ENDING}|md|json|ya?ml|txt|xml|csv)\\b)`,
  "g",
);
const NOT_A_TEST = new RegExp(
  `^(?:Test(?:Flight|Containers|NG|Rail|Cafe|PyPI|Xxx)|XCTest|SpringBootTest|test_|${CODE_ENDING})$`,
);
const OTHERS = [["metric", /\bMETRIC-[\w-]*\w/g], ["criterion", new RegExp(CRITERION, "g")]] as const;

/** Whether a path is named the way test files are. */
export function looksLikeTest(path: string): boolean {
  return /(?:^|[/_.-])(?:tests?|specs?|e2e|cy|__tests__)[/_.-]|(?:Tests?|Spec|IT)\.\w+$|\.(?:feature|bats)$/.test(path);
}

function isFile(text: string, name: string, start: number): boolean {
  if (/path\/to\/|(?:^|[/_])foo[._]/.test(name)) return false;
  if (name.includes("/")) return !NOT_A_PATH.test(name);
  return looksLikeTest(name) || (text[start - 1] === "`" && PLAINLY_A_FILE.test(name));
}

function isTest(text: string, name: string, start: number): boolean {
  const isArgument = /[ =]/.test(text[start - 1] ?? "") && inCodeSpan(text, start);
  const isOtherThing = /\b(?:the|an?) `$/i.test(text.slice(Math.max(0, start - 6), start)) &&
    /^` (?!test|case|suite|class|function|method|unit|integration)\w/.test(
      text.slice(start + name.length).slice(0, 20),
    );
  return !isArgument && !isOtherThing && !NOT_A_TEST.test(name);
}

/** The source files, tests, metrics and criteria that a text names. */
export function namesIn(text: string): Name[] {
  const find = (kind: Name["kind"], pattern: RegExp): Name[] =>
    [...text.matchAll(pattern)].map(({ 0: name, index: start }) => ({ kind, name, start }));
  return [
    ...find("file", FILE).filter(({ name, start }) => isFile(text, name, start)),
    ...find("test", TEST).filter(({ name, start }) => isTest(text, name, start)),
    ...OTHERS.flatMap(([kind, pattern]) => find(kind, pattern)),
  ];
}
