// The shapes that documents take in existing HELIX projects.
import { deepStrictEqual } from "node:assert";
import { loadGraph } from "../../lib/graph/graph.ts";
import { brief, findingsOf } from "../checks/support.ts";
import { document, project, workspace } from "../support.ts";

const graphOf = (documents, others) => loadGraph(workspace(project(documents, others)));

Deno.test("every spelling of an upstream edge is read, and a downstream link makes none", () => {
  const spellings = {
    "depends_on: prd": ["prd"],
    "depends_on:\n    - prd   # explains the cache": ["prd"],
    "links: [{kind: informed_by, to: prd}]": ["prd"],
    "links: [{kind: informed-by, target: prd}]": ["prd"],
    "links: [{rel: informed_by, id: prd}]": ["prd"],
    "links: [prd]": ["prd"],
    "links: {references: [prd]}": ["prd"],
    "links: [{kind: informs, to: prd}]": [],
    "links: [{kind: requires, to: later, status: planned}]": [],
  };
  for (const [written, ids] of Object.entries(spellings)) {
    const { nodes } = graphOf({ "prd.md": document("prd"), "a.MD": `---\ndun:\n  id: A\n  ${written}\n---\n` });
    deepStrictEqual([written, nodes.get("A").edges.map(({ id }) => id)], [written, ids]);
  }
});

Deno.test("an id that is not read draws a warning, unless the frontmatter is another tool's", () => {
  const found = findingsOf("missing-id", {
    "flag.md": "---\nddx: true\nid: A\n---\n",
    "late.md": `\n${document("B")}`,
    "other.md": "---\nkind: image-prompt\ndepends_on: [A]\n---\n",
    "sample.md": `# Sample\n\n---\n\n~~~\n${document("C")}~~~\n`,
  });
  deepStrictEqual(brief(found).map((line) => line.split(" ")[0]), ["flag.md:2", "late.md:1"]);
});

Deno.test("types come from whole names, and vendored copies and other files are not read", () => {
  const { documents } = graphOf(
    { "provisioning.md": "", "adrs/README.md": "", "adrs/cache.md": "", "TD-007-a.md": "", "run.log": "---\n:" },
    { ".ddx/plugins/helix/docs/helix/prd.md": document("prd") },
  );
  deepStrictEqual(Object.fromEntries(documents.map(({ path, type }) => [path.split("/").at(-1), type?.id])), {
    "provisioning.md": undefined,
    "README.md": undefined,
    "cache.md": "adr",
    "TD-007-a.md": "technical-design",
  });
});

Deno.test("requirements under a repeated heading are all traced", () => {
  const found = findingsOf("uncovered-requirement", {
    "prd.md": "## Requirements\n**FR-1** a\n```\n# note\n```\n**FR-2** b\n## Requirements\n**FR-3** c\n",
    "FEAT-001.md": "**Covered PRD Requirements**: FR-1\n",
  });
  deepStrictEqual(found.map(({ line }) => line), [6, 8]);
});
