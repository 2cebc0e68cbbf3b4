import { detach, lineFinder } from "../base/text.ts";
import { parseYamlTree, type YamlNode } from "../base/yaml_tree.ts";
import { type Parts, splitFrontmatter } from "./frontmatter.ts";

/** A Markdown file with its frontmatter parsed. */
export interface Source extends Parts {
  /** The frontmatter without blank lines around it, which the tree's offsets refer to, and its first line. */
  yaml: string;
  yamlLine: number;
  root?: YamlNode;
}

/** Splits normalised text and parses its frontmatter. Throws a located error when that is not valid YAML. */
export function parseSource(text: string, path: string): Source {
  const parts = splitFrontmatter(text);
  if (!parts.frontmatter) return { ...parts, yaml: "", yamlLine: 2 };
  const start = parts.frontmatter.lastIndexOf("\n", parts.frontmatter.search(/\S|$/)) + 1;
  const yaml = detach(parts.frontmatter.slice(start).trimEnd());
  const yamlLine = lineFinder(parts.frontmatter, 2)(start);
  return { ...parts, yaml, yamlLine, root: parseYamlTree(yaml, { path, firstLine: yamlLine }).root };
}
