import { constructFromEvents, CORE_SCHEMA, mergeTag } from "js-yaml";
import { type Schema, validate } from "./schema.ts";
import { lineFinder } from "./text.ts";
import { dealias, entryOf, locateYamlErrors, parseYamlTree, type YamlNode, type YamlOrigin } from "./yaml_tree.ts";

/** The offset of the deepest of these keys that the tree has. */
function offsetOf(root: YamlNode | undefined, keys: (string | number)[]): number {
  let node = root;
  let offset = 0;
  for (const key of keys) {
    const entry = entryOf(node, String(key));
    const item = node?.kind === "list" ? node.items[Number(key)] : undefined;
    offset = (entry?.key ?? item)?.start ?? offset;
    node = dealias(entry?.value ?? item);
  }
  return offset;
}

/** Parses YAML and checks it against a schema, or throws with the file, line and fix. Empty text is an empty map. */
export function readYaml<T>(text: string, origin: YamlOrigin, schema: Schema<T>): T {
  const { root, events } = parseYamlTree(text, origin);
  const options = { source: text, schema: text.includes("<<") ? CORE_SCHEMA.withTags(mergeTag) : CORE_SCHEMA };
  const [data] = locateYamlErrors(origin, () => constructFromEvents(events, options));
  return validate(schema, data ?? {}, origin.path, (keys) => lineFinder(text, origin.firstLine)(offsetOf(root, keys)));
}

/** Text as a one-line YAML scalar that every parser reads back as the same string. */
export function yamlScalar(text: string): string {
  const safe = /^[A-Za-z][\w./-]*$/.test(text) && !/^(y|n|yes|no|on|off|true|false|null)$/i.test(text);
  return safe ? text : JSON.stringify(text);
}
