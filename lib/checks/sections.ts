import { type Finding, finding } from "../base/findings.ts";
import { detach } from "../base/text.ts";
import type { ArtifactType } from "../documents/catalog.ts";
import type { Document } from "../documents/document.ts";
import type { Markdown } from "../documents/markdown.ts";
import { headingKeys, sectionKey } from "../documents/sections.ts";

/** Makes the rule that flags each required section that a document lacks. It remembers headings, which recur. */
export function missingSections(): (document: Document, markdown: Markdown) => Finding[] {
  const keysOfHeading = new Map<string, string[]>();
  const requirements = new Map<ArtifactType, { keys: string[]; message: string; help: string }[]>();

  const requirementsOf = (type: ArtifactType) =>
    type.required_sections.map((name) => ({
      keys: [name, ...type.section_aliases[name] ?? []].map(sectionKey),
      message: `Missing the section "${name}"`,
      help: `Add each as a "##" heading. "helix new ${type.id} --template" shows what belongs there`,
    }));

  return ({ type, path }, { headings, firstLine }) => {
    if (!type?.required_sections.length) return [];
    if (!requirements.has(type)) requirements.set(type, requirementsOf(type));
    const present = new Set<string>();
    for (const { level, text } of headings) {
      if (level !== 2) continue;
      let keys = keysOfHeading.get(text);
      if (!keys) keysOfHeading.set(detach(text), keys = headingKeys(detach(text)));
      for (const key of keys) present.add(key);
    }
    return requirements.get(type)!.filter(({ keys }) => !keys.some((key) => present.has(key)))
      .map(({ message, help }) => finding("missing-section", path, headings[0]?.line ?? firstLine, message, help));
  };
}
