import { bundledContent } from "../project/content.ts";

/** A text from `workflows/install/`, with each `{{name}}` filled in. Values are never searched for names. */
export function prose(file: string, values: Record<string, string> = {}): string {
  // These describe the binary's own behaviour, so a project's content folder does not replace them.
  const text = bundledContent.read(`workflows/install/${file}`);
  return text.replace(/\{\{(\w+)\}\}/g, (whole, name) => values[name] ?? whole).trim();
}
