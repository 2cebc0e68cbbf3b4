import { type Finding, finding, findingFromError } from "../base/findings.ts";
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
  const { frontmatter, unclosed, body, bodyLine } = splitFrontmatter(text);
  const start = frontmatter ? frontmatter.lastIndexOf("\n", frontmatter.search(/\S|$/)) + 1 : 0;
  const yaml = frontmatter ? detach(frontmatter.slice(start).trimEnd()) : "";
  const yamlLine = start ? lineFinder(frontmatter!, 2)(start) : 2;
  const root = yaml ? parseYamlTree(yaml, { path, firstLine: yamlLine }).root : undefined;
  return { frontmatter, unclosed, body, bodyLine, yaml, yamlLine, root };
}

/** Parses a file's normalised text. Never throws: what is wrong is added to `findings`. */
export function readSource(path: string, text: string, findings: Finding[]): Source {
  try {
    const source = parseSource(text, path);
    // A file may also open with a plain rule, so only an opening key shows that frontmatter was meant.
    if (source.unclosed && /^.*\n\s*[\w-]+:/.test(text)) {
      findings.push(
        finding("invalid-frontmatter", path, 1, "The frontmatter never closes", 'End it with a "---" line'),
      );
    }
    if (source.bodyLine === 1 && /^\s+---[ \t]*\n(?:ddx|dun):/.test(text)) {
      const message = "The frontmatter is not read, because it does not start the file";
      findings.push(finding("missing-id", path, 1, message, 'Remove the white space before "---"'));
    }
    return source;
  } catch (error) {
    findings.push(findingFromError("invalid-frontmatter", path, error));
    return { ...splitFrontmatter(text), yaml: "", yamlLine: 2 };
  }
}
