import type { Content } from "../project/content.ts";
import type { ArtifactType } from "./catalog.ts";

/** Whether documents of this type are YAML files rather than Markdown. */
export function isYamlType({ output }: ArtifactType): boolean {
  return output.location.endsWith(".yaml");
}

/** A type's template. For a YAML type that is the fenced block of its `template.md`. */
export function readTemplate(content: Content, type: ArtifactType): string {
  const text = content.read(`${type.folder}/template.md`);
  return isYamlType(type) ? /^```yaml\n([^]*?)^```/m.exec(text)?.[1] ?? "" : text;
}
