import { join } from "node:path";
import { requireText } from "../../lib/base/files.ts";
import { ROOT } from "../shell.ts";
import { commandReference } from "./commands.ts";
import { markerSchemaFiles } from "./marker_schema.ts";
import { scenarioFiles, scenarioTables } from "./scenario_files.ts";
import { limitTable, markerTable, modeTable, routingTable, ruleTable } from "./tables.ts";

/** A page with each `<!-- name -->` … `<!-- /name -->` part replaced. */
function withParts(path: string, parts: Record<string, string>): [string, string] {
  let page = requireText(join(ROOT, path), path);
  for (const [name, text] of Object.entries(parts)) {
    const part = new RegExp(`<!-- ${name} -->\\n[^]*<!-- /${name} -->`);
    if (!part.test(page)) throw new Error(`${path} has no part named "${name}"`);
    page = page.replace(part, () => `<!-- ${name} -->\n${text}\n<!-- /${name} -->`);
  }
  return [path, page];
}

/** What each generated file should hold, by its path in the checkout. */
export async function generatedFiles(): Promise<Map<string, string>> {
  return new Map([
    withParts("skills/helix/SKILL.md", { modes: routingTable() }),
    withParts("docs/commands.md", { commands: await commandReference() }),
    withParts("docs/modes.md", { modes: modeTable() }),
    withParts("docs/rules.md", { rules: ruleTable() }),
    withParts("docs/formats.md", { marker: markerTable(), limits: limitTable() }),
    withParts("docs/scenarios.md", scenarioTables()),
    ...markerSchemaFiles(),
    ...scenarioFiles(),
  ]);
}
