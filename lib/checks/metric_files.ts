import { join, posix } from "node:path";
import { requireText, stat, walk } from "../base/files.ts";
import { type Finding, finding, findingFromError } from "../base/findings.ts";
import { entryOf, parseYamlTree, textOf, valueOf } from "../base/yaml_tree.ts";
import { loadCatalog } from "../documents/catalog.ts";
import { locationOf } from "../documents/locations.ts";
import type { Workspace } from "../project/project.ts";
import { unfilledPlaceholders } from "./placeholders.ts";

/** Checks a flow's metric definitions, and returns the lower-case names by which documents may cite them. */
export function checkMetricFiles({ dir, flow, content }: Workspace): { names: Set<string>; findings: Finding[] } {
  const names = new Set<string>();
  const findings: Finding[] = [];
  const type = loadCatalog(content).get("metric-definition");
  const folder = type && posix.dirname(locationOf(type, flow));
  if (!folder || !stat(join(dir, folder))?.isDirectory) return { names, findings };
  for (const file of walk(join(dir, folder), (_, { name }) => /^[^.].*\.ya?ml$/i.test(name))) {
    const path = `${folder}/${file}`;
    names.add(posix.parse(file).name.toLowerCase());
    try {
      const text = requireText(join(dir, path), path);
      const { root } = parseYamlTree(text, { path });
      names.add(textOf(valueOf(root, "name"))?.toLowerCase() ?? "");
      for (const key of type.required_keys.filter((key) => !entryOf(root, key))) {
        findings.push(finding("missing-section", path, 1, `Missing the key "${key}"`, `Add "${key}:"`));
      }
      if (entryOf(root, "baseline") && !entryOf(root, "last_verified")) {
        const help = 'Run its command, then set "last_verified" to that date';
        findings.push(finding("indeterminate", path, 1, "Nothing shows that this baseline was measured", help));
      }
      findings.push(...unfilledPlaceholders(path, { prose: text, firstLine: 1 }));
    } catch (error) {
      findings.push(findingFromError("unreadable-file", path, error));
    }
  }
  return { names, findings };
}
