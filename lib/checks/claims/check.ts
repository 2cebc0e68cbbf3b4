import { posix } from "node:path";
import { type Finding, finding } from "../../base/findings.ts";
import { abridge, count, lineFinder } from "../../base/text.ts";
import { isCurrent } from "../../documents/document.ts";
import { type Anchors, criteriaIn } from "../anchors.ts";
import { looksLikeTest } from "./names.ts";
import type { Claim } from "./read.ts";
import type { SourceTree } from "./source_tree.ts";

/** What the documents say, and what else it can be held against. */
export interface Claimed {
  claims: Claim[];
  anchors: Anchors[];
  /** The lower-case names of the metric definitions. */
  metrics: Set<string>;
  /** Whether these are all the stories that a test in this source could cite. */
  everyStory: boolean;
}

const ABOUT_SOURCE = "about tests and files";

/** Whether a finding is the note that there was no source to hold the claims against. */
export function isUncheckedClaims({ rule, message }: Finding): boolean {
  return rule === "indeterminate" && message.includes(ABOUT_SOURCE);
}

const storyOf = (criterion: string): string => criterion.slice(0, criterion.lastIndexOf("-"));

const storiesNamedBy = ({ document: { id, path } }: Anchors): string[] =>
  `${id} ${path}`.toUpperCase().match(/US-\d+/g) ?? [];

/** A story that mentions another's criterion does not define it. A file of several stories defines all that it has. */
function withOwnCriteria(story: Anchors): Anchors {
  const own = storiesNamedBy(story);
  return { ...story, criteria: story.criteria.filter(({ text }) => !own.length || own.includes(storyOf(text))) };
}

function phantom({ path, line }: Pick<Claim, "path" | "line">, what: string, help: string): Finding {
  return finding("phantom-claim", path, line, `ASSERTED_UNBACKED: ${what}`, help);
}

/** The `@covers` citations in tests. Rust keeps its tests in the files that they test. */
function readCitations(source: SourceTree): Claim[] {
  return source.files.filter((path) => looksLikeTest(path) || path.endsWith(".rs")).flatMap((path) => {
    const text = source.read(path);
    const lineAt = lineFinder(text);
    return [...text.matchAll(/@covers\b.*/gi)].flatMap(({ 0: rest, index }) =>
      criteriaIn(rest).map((name) => ({ path, line: lineAt(index), kind: "criterion", name } as const))
    );
  });
}

/** The claimed test names that no source file holds. Tests are read first, and the rest only if a name is left. */
function absentTests(claims: Claim[], source: SourceTree): Set<string> {
  const absent = new Set(claims.filter(({ kind }) => kind === "test").map(({ name }) => name));
  const irregular = [...absent].filter((name) => !/^[Tt]est/.test(name));
  const candidate = new RegExp(`\\b(?:${["[Tt]est\\w+", ...irregular].join("|")})\\b`, "g");
  for (const testsFirst of [true, false]) {
    for (const path of source.files) {
      if (!absent.size) return absent;
      if (looksLikeTest(path) !== testsFirst) continue;
      for (const name of `${path} ${source.read(path)}`.match(candidate) ?? []) absent.delete(name);
    }
  }
  return absent;
}

function againstSource(claims: Claim[], source: SourceTree): Finding[] {
  const absent = absentTests(claims, source);
  const help = "Make it true, correct the name, or mark it as planned";
  return claims.flatMap((claim) => {
    if (claim.kind === "test" && absent.has(claim.name)) return phantom(claim, `no test is named ${claim.name}`, help);
    if (claim.kind !== "file" || source.mayHold(claim.name, posix.dirname(claim.path))) return [];
    return phantom(claim, `${claim.name} does not exist`, help);
  });
}

function uncited(stories: Anchors[], citations: Claim[]): Finding[] {
  const cited = new Set(citations.map(({ name }) => name));
  return stories.filter(({ document }) => isCurrent(document)).flatMap(({ document, criteria }) => {
    const open = criteria.filter(({ text }) => !cited.has(text));
    if (!open.length) return [];
    const message = `No test cites ${abridge([...new Set(open.map(({ text }) => text))])}`;
    const help = `Write "@covers ${open[0].text}" in the test that proves it`;
    return finding("uncited-criterion", document.path, open[0].line, message, help);
  });
}

/**
 * Holds the documents' claims and the tests' citations against what exists, and flags only what is provably absent.
 * `readSource` is called only when there is something to look for.
 */
export function checkClaims(
  { claims, anchors, metrics, everyStory }: Claimed,
  readSource: () => SourceTree,
): Finding[] {
  const stories = anchors.map(withOwnCriteria).filter(({ criteria }) => criteria.length);
  const criteria = new Set(stories.flatMap(({ criteria }) => criteria.map(({ text }) => text)));
  const numbered = new Set([...criteria].map(storyOf));
  const written = new Set(anchors.flatMap(storiesNamedBy));
  // A story that gives its criteria no ids cannot prove a citation wrong.
  const isUnknown = ({ kind, name }: Claim): boolean =>
    kind === "criterion" && !criteria.has(name) &&
    (numbered.has(storyOf(name)) || (everyStory && !written.has(storyOf(name))));
  const unknownCriterion = (claim: Claim): Finding =>
    phantom(claim, `no story has the criterion ${claim.name}`, "Cite a criterion that exists, or add it to its story");

  const findings = claims.filter(({ kind, name }) => kind === "metric" && !metrics.has(name.slice(7).toLowerCase()))
    .map((claim) =>
      phantom(claim, `${claim.name} is not defined`, 'Define it with "helix new metric", or correct the name')
    );
  if (criteria.size) findings.push(...claims.filter(isUnknown).map(unknownCriterion));

  const aboutSource = claims.filter(({ kind }) => kind === "file" || kind === "test");
  if (!aboutSource.length && !criteria.size) return findings;
  const source = readSource();
  if (!source.files.length) {
    const { path, line } = aboutSource[0] ?? { path: stories[0].document.path, line: stories[0].criteria[0].line };
    const what = aboutSource.length
      ? `${count(aboutSource.length, "claim")} ${ABOUT_SOURCE}`
      : "the acceptance criteria";
    const message = `Cannot check ${what}: the project has no source code`;
    return [...findings, finding("indeterminate", path, line, message, "Run helix where the code is checked out too")];
  }
  const citations = criteria.size ? readCitations(source) : [];
  return findings.concat(
    againstSource(aboutSource, source),
    citations.filter(isUnknown).map(unknownCriterion),
    uncited(stories, citations),
  );
}
