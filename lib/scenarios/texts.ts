import { bundledSources } from "./format/sources.ts";

/** One of the texts in `fixtures/scenarios/texts`, with each `{{name}}` filled in. */
export function scenarioText(file: string, values: Record<string, string> = {}): string {
  return bundledSources.file(`texts/${file}`).text.replace(/\{\{(\w+)\}\}/g, (_, name) => values[name]);
}
