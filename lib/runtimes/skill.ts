import { posix } from "node:path";
import { type ArtifactType, loadCatalog } from "../documents/catalog.ts";
import { type Concern, loadConcernLibrary } from "../documents/concern_library.ts";
import { table } from "../documents/table.ts";
import type { Content } from "../project/content.ts";
import { DEFAULT_ROOT } from "../project/project.ts";
import { prose } from "./prose.ts";

/** The index of document types as Markdown under a level-one heading: each type's location and required sections. */
export function typeIndex(content: Content): string {
  const rows = [...loadCatalog(content).values()].map(({ id, output: { location }, required_sections }) => {
    const place = location.startsWith(`${DEFAULT_ROOT}/`) ? location.slice(DEFAULT_ROOT.length + 1) : `/${location}`;
    return [id, `\`${place}\``, required_sections.join("; ")];
  });
  return prose("types.md", { table: table([["Type", "Location", "Required sections"], ...rows]) });
}

/** A type's template in a code fence, with the frontmatter that its documents start with. */
function fencedTemplate(content: Content, { folder, output, upstream }: ArtifactType): string {
  const template = content.read(`${folder}/template.md`).trim();
  if (!output.location.endsWith(".md")) return `\`\`\`\`yaml\n${template}\n\`\`\`\``;
  const edges = upstream.length ? ["  depends_on:", "    - {{parent}}"] : [];
  return ["````markdown", "---", "ddx:", "  id: {{id}}", "  status: draft", ...edges, "---", template, "````"].join(
    "\n",
  );
}

function numbering({ output }: ArtifactType): string {
  if (!output.id.includes("{number}")) return "";
  return output.number_from ? `, numbered as its ${output.number_from} is` : ", with the next free three-digit number";
}

function typePage(content: Content, type: ArtifactType): string {
  return prose("type.md", {
    name: type.name,
    summary: type.summary,
    location: type.output.location,
    id: type.output.id,
    numbering: numbering(type),
    upstream: type.upstream.join(", ") || "none",
    prompt: content.read(`${type.folder}/prompt.md`).trim(),
    template: fencedTemplate(content, type),
  });
}

function concernIndex(concerns: Concern[]): string {
  const rows = concerns.map((concern) => {
    const slot = concern.slot ? `${concern.slot}${concern.default ? " (default)" : ""}` : "";
    return [concern.name, slot, concern.areas.join(", "), concern.summary];
  });
  return prose("concerns.md", { table: table([["Concern", "Slot", "Areas", "Summary"], ...rows]) });
}

/** The self-contained skill: each file's text, by its path in the skill's folder. */
export function skillFiles(content: Content): Map<string, string> {
  const files = new Map<string, string>();
  const add = (path: string, text: string): void => void files.set(`references/${path}`, `${text.trimEnd()}\n`);
  const under = (folder: string): [string, string][] =>
    content.list(folder).map((path) => [path.slice(folder.length + 1), content.read(path)]);

  files.set("SKILL.md", content.read("skills/helix/SKILL.md"));
  for (const [path, text] of under("skills/helix")) files.set(path, text);
  for (const [path, text] of under("workflows/references")) add(path, text);
  for (const [path, text] of under("workflows/actions")) add(`actions/${path}`, text);
  for (const name of ["principles.md", "ratchets.md"]) add(name, content.read(`workflows/${name}`));
  for (const path of content.list("workflows/activities").filter((path) => path.endsWith("/enforcer.md"))) {
    add(`enforcers/${posix.basename(posix.dirname(path))}.md`, content.read(path));
  }

  add("types.md", typeIndex(content));
  for (const type of loadCatalog(content).values()) add(`types/${type.id}.md`, typePage(content, type));

  const concerns = loadConcernLibrary(content);
  add("concerns.md", concernIndex(concerns));
  for (const { name, description, practices } of concerns) {
    add(`concerns/${name}.md`, `${description}\n\n## Practices\n\n${practices}`);
  }
  return files;
}
