// Generates trees of 4.4 KB documents, for helix and for OpenSpec.
import { dirname, join } from "node:path";
import { lines, sentences } from "./prose.ts";

const DOCUMENT_BYTES = 4400;

/** Writes a file, and the folders above it. */
export function put(dir: string, path: string, text: string): void {
  Deno.mkdirSync(dirname(join(dir, path)), { recursive: true });
  Deno.writeTextFileSync(join(dir, path), text);
}

/** Fills a text's `@@` with prose until it has the common size. */
function padded(text: string, say: (words: number) => string): string {
  let filler = say(14);
  while (text.length + filler.length < DOCUMENT_BYTES - 40) filler += `\n${say(14)}`;
  return text.replace("@@", filler);
}

/** A document with an id and edges. */
export function withId(id: string, dependsOn: string[], body: string): string {
  const edges = dependsOn.map((target) => `\n    - ${target}`).join("") || " []";
  return `---\nddx:\n  id: ${id}\n  status: draft\n  depends_on:${edges}\n---\n\n# ${id}\n\n${body}\n`;
}

/** One slice of a project: a feature, its story, a decision and a design, with tables, links and code. */
function slice(n: number): [string, string][] {
  const say = sentences(n);
  const bullets = (length: number): string => lines(length, () => `- ${say(12)}`);
  const table = `| Case | Result |\n|---|---|\n${lines(5, () => `| ${say(5)} | ${say(6)} |`)}`;
  const code = `\`\`\`sh\n# ${say(5)}\n${lines(6, (step) => `run step-${step} --id ${n}`)}\n\`\`\``;
  const sections = (parts: Record<string, string>): string =>
    Object.entries(parts).map(([heading, text]) => `## ${heading}\n\n${text}`).join("\n\n");
  const feature = sections({
    "Problem Statement": "@@",
    "Requirements": `**Covered PRD Requirements**: FR-${n % 20 + 1}\n\n${bullets(8)}`,
    "Edge Cases and Error Handling": table,
    "Success Metrics": bullets(3),
    "Constraints and Assumptions": bullets(3),
    "Out of Scope": `See the [PRD](../prd.md). ${say(12)}`,
  });
  const story = `**Feature**: FEAT-${n}\n\n` + sections({
    "Story": say(20),
    "Context": "@@",
    "Walkthrough": lines(5, (step) => `${step}. ${say(12)}`),
    "Acceptance Criteria": lines(4, (criterion) => `- **US-${n}-AC${criterion}** ${say(18)}`),
    "Edge Cases": bullets(3),
    "Test Scenarios": table,
    "Dependencies": `- [FEAT-${n}](../features/FEAT-${n}-sharing.md)`,
  });
  const decision = sections({ Context: "@@", Decision: say(30), Alternatives: table, Consequences: bullets(6) });
  const design = sections({
    "Technical Approach": `Follows [[ADR-${n}]].\n\n@@`,
    "Component Changes": `${bullets(6)}\n\n${code}`,
    "Testing": table,
  });
  return ([
    ["01-frame/features", `FEAT-${n}`, ["helix.prd"], feature],
    ["01-frame/user-stories", `US-${n}`, [`FEAT-${n}`], story],
    ["02-design/adr", `ADR-${n}`, ["helix.prd"], decision],
    ["02-design/technical-designs", `TD-${n}`, [`US-${n}`, `ADR-${n}`], design],
  ] as const).map((
    [folder, id, edges, body],
  ) => [`${folder}/${id}-sharing.md`, padded(withId(id, [...edges], body), say)]);
}

/** Writes a PRD and enough slices to make this many documents. */
export function writeDocuments(dir: string, size: number): void {
  const say = sentences(0);
  const prd = withId("helix.prd", [], `## Requirements\n\n${lines(20, (n) => `- **FR-${n}** ${say(14)}`)}\n\n@@`);
  const slices = Array.from({ length: Math.ceil(size / 4) }, (_, index) => slice(index + 1)).flat();
  for (const [path, text] of [["01-frame/prd.md", padded(prd, say)], ...slices.slice(0, size - 1)]) {
    put(dir, `docs/helix/${path}`, text);
  }
}

/** Writes this many valid OpenSpec specifications, each with 6 requirements and 12 scenarios. */
export function writeSpecs(dir: string, size: number): void {
  put(dir, "openspec/config.yaml", "schema: spec-driven\n");
  for (let n = 1; n <= size; n++) {
    const say = sentences(n);
    const scenario = (name: string): string => `#### Scenario: ${name}\n- **WHEN** ${say(12)}\n- **THEN** ${say(12)}\n`;
    const requirements = lines(
      6,
      (r) => `### Requirement: Rule ${r}\nThe system SHALL do this. ${say(16)}\n\n${scenario("A")}\n${scenario("B")}`,
    );
    const text = `# Capability ${n}\n\n## Purpose\n@@\n\n## Requirements\n${requirements}`;
    put(dir, `openspec/specs/capability-${n}/spec.md`, padded(text, say));
  }
}
