import type { TextFile } from "../../checks/expectations/lines.ts";
import { readMarkdown, sectionEnd } from "../../documents/markdown.ts";
import { sectionKey } from "../../documents/sections.ts";
import type { Workspace } from "../../project/project.ts";
import { defineFileCheck } from "./check.ts";
import { evidenceProblems } from "./citations.ts";
import { passage } from "./documents.ts";

const MARKS = ["[confirmed]", "[inferred]"];

/** Where a paragraph, list item or table row begins. */
const BLOCK_START = /\n(?=\s*\n|\s*(?:[-*+|#]|\d+\.)[ #])/;

function claimProblems(workspace: Workspace, design: TextFile): string[] {
  const markdown = readMarkdown(passage(design));
  const unused = MARKS.filter((mark) => !markdown.prose.includes(mark));
  const problems = unused.map((mark) => `${design.path} marks no claim ${mark}`);
  for (const heading of markdown.headings) {
    if (heading.level !== 2 || sectionKey(heading.text) === "uncertainties") continue;
    const section = markdown.prose.slice(heading.start, sectionEnd(markdown, heading));
    if (!MARKS.some((mark) => section.includes(mark))) problems.push(`"${heading.text}" marks none of its claims`);
    // Text above the first section is passed over, since that is where a key to the marks goes.
    for (const claim of section.split(BLOCK_START).filter((block) => block.includes(MARKS[0]))) {
      problems.push(...evidenceProblems(workspace, `"${claim.trim().slice(0, 60)}"`, claim));
    }
  }
  return problems;
}

/** A reconstructed document marks claims in every section, and each confirmed one cites a place that exists. */
export const claims = defineFileCheck(() => ({}), (_, files) => ({
  problems: (outcome) => files(outcome).flatMap((design) => claimProblems(outcome.workspace, design)),
}));
