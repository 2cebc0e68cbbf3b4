import { toJsonSchema } from "@valibot/to-json-schema";
import { MARKER_FILE, markerSchema } from "../../lib/project/marker.ts";

/** The JSON Schema of the marker, for editors, by the path of its file. */
export function markerSchemaFiles(): Map<string, string> {
  const { $schema, ...rules } = toJsonSchema(markerSchema, { typeMode: "input" });
  const schema = { $schema, title: MARKER_FILE, description: "The settings of a helix project.", ...rules };
  return new Map([["docs/helix.schema.json", JSON.stringify(schema, null, 2) + "\n"]]);
}
