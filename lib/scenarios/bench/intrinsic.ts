// The numbers that helix itself can read from a project. The bench reaches them through metric definitions.
import { HelixError } from "../../base/errors.ts";
import type { Rule } from "../../base/rules.ts";
import { readSourceTree } from "../../checks/claims/source_tree.ts";
import { missingSections } from "../../checks/sections.ts";
import { verifyProject } from "../../checks/verify.ts";
import { findType, loadCatalog } from "../../documents/catalog.ts";
import { loadDocuments } from "../../documents/load.ts";
import { readMarkdown } from "../../documents/markdown.ts";
import { activeConcerns } from "../../modes/concerns.ts";
import type { Workspace } from "../../project/project.ts";

/** The one metric whose scale is set by the methodology under test. */
export const CONFORMANCE = "template-conformance";

/** The names that a run should have produced, and those that it should not. */
export interface Expected {
  right: string[];
  wrong: string[];
}

const STUB_MARKS = [
  /\b(?:TODO|FIXME)\b/,
  /\bnot[ _]?(?:yet )?implemented|\bunimplemented\b/i,
  /\b(?:it|test|describe|t|mark)\.(?:skip|todo|Skip)\b|\b(?:skip|todo): *(?:true|["'`])/,
];

const percent = (part: number, whole: number): number => whole ? Math.round(1000 * part / whole) / 10 : 0;

function findings(workspace: Workspace, name: Rule): number {
  return verifyProject(workspace, [workspace.flow]).all.filter(({ rule }) => rule === name).length;
}

function templateConformance(workspace: Workspace, { right }: Expected): number {
  const catalog = loadCatalog(workspace.content);
  const absent = new Set(right.map((name) => findType(catalog, name)));
  const missingIn = missingSections();
  let [required, present] = [0, 0];
  loadDocuments(workspace, (batch) => {
    for (const { document, source } of batch) {
      if (!document.type || document.path === workspace.flow.principles) continue;
      const sections = document.type.required_sections.length;
      absent.delete(document.type);
      required += sections;
      present += sections - missingIn(document, readMarkdown(source.body)).length;
    }
  });
  for (const type of absent) required += type.required_sections.length;
  return percent(present, required);
}

function concernSelection(workspace: Workspace, { right, wrong }: Expected): number {
  if (!right.length) throw new HelixError("Name the concerns that should be selected");
  let active: string[] = [];
  try {
    active = activeConcerns(workspace).active.map(({ name }) => name);
  } catch (error) {
    // An unreadable selection selects nothing.
    if (!(error instanceof HelixError && error.details.path?.endsWith("/concerns.md"))) throw error;
  }
  const selected = (names: string[]): number => names.filter((name) => active.includes(name)).length;
  return percent(selected(right), right.length + selected(wrong));
}

function stubs(workspace: Workspace): number {
  const { files, read } = readSourceTree(workspace);
  const marked = files.flatMap((path) => read(path).split("\n").filter((line) => STUB_MARKS.some((m) => m.test(line))));
  return marked.length + findings(workspace, "unfilled-placeholder");
}

/** Each metric that `helix bench measure` knows. */
export const INTRINSIC: Record<string, (workspace: Workspace, expected: Expected) => number> = {
  [CONFORMANCE]: templateConformance,
  "phantom-claims": (workspace) => findings(workspace, "phantom-claim"),
  "concern-selection": concernSelection,
  stubs,
};
