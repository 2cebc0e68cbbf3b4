import { type Schema, validate } from "../base/schema.ts";
import { readYaml } from "../base/yaml.ts";
import { files as parsed } from "./assets/parsed.ts";
import { bundledContent, type Content, contentPath } from "./content.ts";

/** A YAML file of the content, checked against a schema. The bundled ones were parsed at build time. */
export function readContentYaml<T>(content: Content, path: string, schema: Schema<T>): T {
  if (content === bundledContent) return validate(schema, parsed[path], path);
  return readYaml(content.read(path), { path: contentPath(content, path) }, schema);
}
