import { HelixError } from "../../base/errors.ts";
import { lineEnding } from "../../base/text.ts";
import { yamlScalar } from "../../base/yaml.ts";
import { entryOf, parseYamlTree, valueOf, type YamlMap } from "../../base/yaml_tree.ts";
import { MARKER_FILE, readMarker } from "../../project/marker.ts";

function setInFlow(text: string, flow: YamlMap, value: string): string {
  const old = entryOf(flow, "principles");
  if (old) return `${text.slice(0, old.key.start)}principles: ${value}${text.slice(old.value.end)}`;
  const { key, value: { end } } = flow.entries[0];
  if (flow.flow) return `${text.slice(0, end)}, principles: ${value}${text.slice(end)}`;
  const indent = " ".repeat(key.start - text.lastIndexOf("\n", key.start) - 1);
  const at = flow.end + text.slice(flow.end).search(/\r?\n|$/);
  return `${text.slice(0, at)}${lineEnding(text)}${indent}principles: ${value}${text.slice(at)}`;
}

function edit(text: string, index: number, value: string): string {
  const { root } = parseYamlTree(text, { path: MARKER_FILE });
  const flows = valueOf(root, "flows") ?? valueOf(root, "methodologies");
  const flow = flows?.kind === "list" ? flows.items[index] : undefined;
  if (flow?.kind === "map" && flow.entries.length) return setInFlow(text, flow, value);
  const lines = [...(/(^|\n)$/.test(text) ? [] : [""]), "flows:", "  - id: helix", `    principles: ${value}`, ""];
  return text + lines.join(lineEnding(text));
}

/** A marker's text with the flow at `index` pointing at this principles file, and every other byte as it was. */
export function withPrinciplesPath(raw: string, index: number, path: string): string {
  const mark = /^\ufeff?/.exec(raw)![0];
  const value = /^\.\w[\w./-]*\.md$/.test(path) ? path : yamlScalar(path);
  try {
    const text = edit(raw.slice(mark.length), index, value);
    const { flows, methodologies } = readMarker(text);
    if ((flows ?? methodologies)?.[index].principles === path) return mark + text;
  } catch (error) {
    // The marker was valid before the edit, so its layout is one that the edit does not suit.
    if (!(error instanceof HelixError)) throw error;
  }
  throw new HelixError("Cannot add the principles path to a marker laid out like this", {
    path: MARKER_FILE,
    help: `Add "principles: ${value}" to the flow yourself`,
  });
}
