import * as v from "valibot";
import { validate } from "../base/schema.ts";
import { readYaml } from "../base/yaml.ts";
import { files as parsed } from "../project/assets/parsed.ts";
import { bundledContent, type Content, contentPath } from "../project/content.ts";
import { splitFrontmatter } from "./frontmatter.ts";

const concernSchema = v.object({
  summary: v.string(),
  areas: v.array(v.string()),
  slot: v.optional(v.string()),
  default: v.optional(v.boolean(), false),
});

/** A cross-cutting technology or quality choice that a project can select. */
export interface Concern extends v.InferOutput<typeof concernSchema> {
  name: string;
  /** The Markdown of `concern.md` and of `practices.md`. */
  description: string;
  practices: string;
}

/** Every concern that the content offers, by name. */
export function loadConcernLibrary(content: Content): Concern[] {
  return content.list("workflows/concerns").filter((path) => path.endsWith("/concern.md")).map((path) => {
    const name = path.split("/")[2];
    const { frontmatter = "", body } = splitFrontmatter(content.read(path));
    const meta = content === bundledContent
      ? validate(concernSchema, parsed[path], path)
      : readYaml(frontmatter, { path: contentPath(content, path), firstLine: 2 }, concernSchema);
    const practices = content.read(`workflows/concerns/${name}/practices.md`).trim();
    return { ...meta, name, description: body.trim(), practices };
  });
}
