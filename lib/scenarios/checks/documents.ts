import * as v from "valibot";
import { HelixError } from "../../base/errors.ts";
import { type Rule, RULES } from "../../base/rules.ts";
import { checkEdges } from "../../checks/expectations/edges.ts";
import { checkFrontmatter } from "../../checks/expectations/frontmatter.ts";
import type { TextFile } from "../../checks/expectations/lines.ts";
import { checkSections, expectedSections } from "../../checks/expectations/sections.ts";
import { verifyProject } from "../../checks/verify.ts";
import { findType, loadCatalog } from "../../documents/catalog.ts";
import { splitFrontmatter } from "../../documents/frontmatter.ts";
import { readMarkdown } from "../../documents/markdown.ts";
import { findSection } from "../../documents/sections.ts";
import type { Content } from "../../project/content.ts";
import { expectation, patternProblems, patterns, word } from "../format/fields.ts";
import { asProblems, defineCheck, defineFileCheck } from "./check.ts";

/** The expected sections that a type's template no longer has. */
function removedSections(content: Content, type: string, expected: TextFile): string[] {
  const path = `${findType(loadCatalog(content), type).folder}/template.md`;
  return asProblems(checkSections({ path, text: content.read(path) }, expected))
    .map((problem) => `${problem}, which ${expected.path} expects`);
}

/** VER-01 on every file that matches. */
export const sections = defineFileCheck(
  (sources) => ({ expect: expectation(sources) }),
  ({ expect, type }, files) => {
    // Each verifier is tried once here, so that a malformed expectation is refused before any run.
    expectedSections(expect);
    return {
      problems: (outcome) => asProblems(files(outcome).flatMap((file) => checkSections(file, expect))),
      drift: (content) => type ? removedSections(content, type, expect) : [],
    };
  },
);

/** VER-02 on every file that matches. */
export const frontmatter = defineFileCheck(
  (sources) => ({ expect: expectation(sources) }),
  ({ expect }, files) => {
    checkFrontmatter({ path: "", text: "" }, expect);
    return {
      problems: (outcome) => asProblems(files(outcome).flatMap((file) => checkFrontmatter(file, expect))),
    };
  },
);

/** VER-03 on the project's documents. */
export const edges = defineCheck((sources) => ({ expect: expectation(sources) }), ({ expect }) => {
  checkEdges({ documents: [], findings: [] }, expect);
  return { problems: (outcome) => asProblems(checkEdges(outcome.documents(), expect)) };
});

/** A document's body, or the prose of one section, which is empty when it has no such section. */
export function passage({ text }: TextFile, section?: string): string {
  const { body } = splitFrontmatter(text);
  return section ? findSection(readMarkdown(body), section)?.prose ?? "" : body;
}

/** One file that matches has all of `has`, and none has any of `lacks`. */
export const text = defineFileCheck(
  () => ({ section: v.optional(word), has: patterns, lacks: patterns }),
  ({ section, has, lacks }, files) => ({
    problems(outcome) {
      const texts = files(outcome).map((file) => ({
        subject: section ? `"${section}" in ${file.path}` : file.path,
        text: passage(file, section),
      }));
      const absent = texts.map(({ subject, text }) => patternProblems(subject, text, has, []));
      const present = texts.flatMap(({ subject, text }) => patternProblems(subject, text, [], lacks));
      return absent.every((problems) => problems.length) ? [...absent.flat(), ...present] : present;
    },
  }),
);

/** `helix verify` finds nothing under these rules. */
export const verify = defineCheck(() => ({ rules: v.array(v.picklist(Object.keys(RULES) as Rule[])) }), ({ rules }) => {
  if (!rules.length) throw new HelixError("Name at least one rule");
  return {
    problems: ({ workspace }) =>
      asProblems(verifyProject(workspace).all.filter(({ rule }) => rules.includes(rule as Rule))),
  };
});
