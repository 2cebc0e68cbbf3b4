import { type Finding, finding } from "../base/findings.ts";
import { type ArtifactType, loadCatalog } from "../documents/catalog.ts";
import { readMarkdown } from "../documents/markdown.ts";
import { sectionKey } from "../documents/sections.ts";
import { readTemplate } from "../documents/template.ts";
import { type Content, contentPath } from "../project/content.ts";

function driftOf(content: Content, type: ArtifactType): Finding[] {
  const template = readTemplate(content, type);
  const drift = (line: number, message: string, help: string): Finding =>
    finding("template-drift", contentPath(content, `${type.folder}/template.md`), line, message, help);
  const sections = readMarkdown(template).headings.filter(({ level }) => level === 2);
  const present = new Set(sections.map(({ text }) => sectionKey(text)));
  const required = new Set(type.required_sections.map(sectionKey));
  const absent = [
    ...type.required_sections.filter((name) => !present.has(sectionKey(name))),
    ...type.required_keys.filter((key) => !`\n${template}`.includes(`\n${key}:`)),
  ];
  const unlisted = sections.filter(({ text, start }) =>
    !required.has(sectionKey(text)) && !/^.*\s*<!--\s*Optional/i.test(template.slice(start))
  );
  return [
    ...absent.map((name) =>
      drift(1, `meta.yml requires "${name}", which the template lacks`, "Add it here, or take it out of meta.yml")
    ),
    ...unlisted.map(({ text, line }) =>
      drift(
        line,
        `meta.yml does not require the section "${text}"`,
        'List it there, or open it with "<!-- Optional. -->"',
      )
    ),
  ];
}

/** Flags each type whose template and `meta.yml` disagree, in either direction, on what a document must have. */
export function templateDrift(content: Content): Finding[] {
  const files = new Set(content.list("workflows/activities"));
  return [...loadCatalog(content).values()].filter(({ folder }) => files.has(`${folder}/template.md`))
    .flatMap((type) => driftOf(content, type));
}
