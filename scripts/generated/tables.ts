import { toJsonSchema } from "@valibot/to-json-schema";
import { LIMITS } from "../../lib/base/limits.ts";
import { RULES } from "../../lib/base/rules.ts";
import { table, withoutTags } from "../../lib/documents/table.ts";
import { loadModes } from "../../lib/modes/modes.ts";
import { bundledContent } from "../../lib/project/content.ts";
import { markerSchema } from "../../lib/project/marker.ts";

type JsonSchema = ReturnType<typeof toJsonSchema>;

const modes = loadModes(bundledContent);

export function routingTable(): string {
  return table([["Mode", "When"], ...modes.map(({ name, aliases, when }) => [[name, ...aliases].join(", "), when])]);
}

export function modeTable(): string {
  const rows = modes.map(({ name, aliases, summary, principles, gate }) => [
    [name, ...aliases].map((word) => `\`${word}\``).join(", "),
    summary,
    principles ? "yes" : "no",
    gate,
  ]);
  return table([["Mode", "Does", "Gets the principles", "Gate"], ...rows]);
}

export function ruleTable(): string {
  const rows = Object.entries(RULES).map(([name, [severity, finds]]) => [`\`${name}\``, severity, finds]);
  return table([["Rule", "Default", "Finds"], ...rows]);
}

function keysOf(schema: JsonSchema, prefix = ""): string[][] {
  return Object.entries(schema.properties ?? {}).flatMap(([key, nullable]) => {
    const value = ((nullable as JsonSchema).anyOf?.[0] ?? nullable) as JsonSchema;
    const choices = value.enum ? ` One of: ${value.enum.join(", ")}.` : "";
    const fallback = (nullable as JsonSchema).default;
    const given = fallback !== undefined && typeof fallback !== "object" ? ` Default: \`${fallback}\`.` : "";
    const own = value.description ? [[`\`${prefix}${key}\``, withoutTags(value.description) + choices + given]] : [];
    if (value.description?.startsWith("The older name")) return own;
    return [...own, ...keysOf((value.items ?? value) as JsonSchema, `${prefix}${key}${value.items ? "[]" : ""}.`)];
  });
}

export function markerTable(): string {
  return table([["Key", "Meaning"], ...keysOf(toJsonSchema(markerSchema, { typeMode: "input" }))]);
}

export function limitTable(): string {
  return table([
    ["Input", "Limit"],
    ["A document, the principles, or a settings file", `${LIMITS.fileBytes / 2 ** 20} MiB`],
    ["`.ddx/beads.jsonl`", `${LIMITS.queueBytes / 2 ** 20} MiB`],
    ["YAML nesting", `${LIMITS.yamlDepth} levels`],
    ["YAML values, counting each alias as a copy", LIMITS.yamlValues.toLocaleString("en")],
  ]);
}
