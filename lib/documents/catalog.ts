import { posix } from "node:path";
import * as v from "valibot";
import { unknownName } from "../base/suggest.ts";
import type { Content } from "../project/content.ts";
import { readContentYaml } from "../project/content_yaml.ts";

const names = v.optional(v.array(v.string()), []);

const metaSchema = v.object({
  name: v.string(),
  summary: v.string(),
  authority: v.optional(v.number()),
  output: v.object({ location: v.string(), id: v.string(), number_from: v.optional(v.string()) }),
  recognise: v.optional(v.object({ prefixes: names, folders: names, names }), {}),
  required_sections: names,
  required_keys: names,
  section_aliases: v.optional(v.record(v.string(), v.array(v.string())), {}),
  upstream: names,
  follows_principles: v.optional(v.boolean(), false),
});

/** One kind of document, from its `meta.yml`. */
export interface ArtifactType extends v.InferOutput<typeof metaSchema> {
  id: string;
  /** Such as `01-frame`. */
  activity: string;
  /** The content folder that holds its `meta.yml`, `template.md` and `prompt.md`. */
  folder: string;
}

/** Artifact types by id, in the order of their activities. */
export type Catalog = ReadonlyMap<string, ArtifactType>;

const catalogs = new WeakMap<Content, Catalog>();

/** Reads every artifact type of the content, once. */
export function loadCatalog(content: Content): Catalog {
  const known = catalogs.get(content);
  if (known) return known;
  const catalog = new Map<string, ArtifactType>();
  for (const path of content.list("workflows/activities").filter((path) => path.endsWith("/meta.yml"))) {
    const [, , activity, , id] = path.split("/");
    const meta = readContentYaml(content, path, metaSchema);
    catalog.set(id, { ...meta, id, activity, folder: posix.dirname(path) });
  }
  catalogs.set(content, catalog);
  return catalog;
}

/** The type that a user means by its id, another name or a prefix. Throws with the nearest otherwise. */
export function findType(catalog: Catalog, name: string): ArtifactType {
  const wanted = name.toLowerCase();
  const spellings = ({ id, recognise }: ArtifactType): string[] =>
    [id, ...recognise.names, ...recognise.prefixes].map((spelling) => spelling.toLowerCase());
  const type = catalog.get(wanted) ?? [...catalog.values()].find((type) => spellings(type).includes(wanted));
  if (type) return type;
  const error = unknownName("type", name, [...catalog.values()].flatMap(spellings));
  if (!error.details.help?.startsWith("Did")) error.details.help = 'Run "helix new" to list the types';
  throw error;
}
