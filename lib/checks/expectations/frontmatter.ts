import { HelixError } from "../../base/errors.ts";
import { type Finding, findingFromError } from "../../base/findings.ts";
import { lineFinder } from "../../base/text.ts";
import { dealias, entryOf, isNull, parseYamlTree, textOf, type YamlNode } from "../../base/yaml_tree.ts";
import { parseSource, type Source } from "../../documents/source.ts";
import { nothingExpected, type TextFile, unmet } from "./lines.ts";

/** Tests one value, and says what was wanted if it fails. */
type Test = { wanted: string; holds(node: YamlNode): boolean };

const NOT_A_STRING = /^(?:true|false|[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?|0x[\da-f]+)$/i;

const SHAPES: Record<string, Test["holds"]> = {
  "<string>": (node) =>
    node.kind === "scalar" && Boolean(textOf(node)?.trim()) &&
    !(node.style === "plain" && NOT_A_STRING.test(node.value)),
  "<list>": (node) => node.kind === "list",
  "<map>": (node) => node.kind === "map",
  "<any>": () => true,
};

/** Compiles an expected value, so that a malformed one is refused whatever the artifact holds. */
function compile(expected: YamlNode, refuse: (node: YamlNode, message: string, help: string) => never): Test {
  const node = dealias(expected)!;
  if (node.kind === "list") {
    const items = node.items.map((item) => compile(item, refuse));
    return {
      wanted: `[${items.map(({ wanted }) => wanted).join(", ")}]`,
      holds: (list) =>
        list.kind === "list" && list.items.length === items.length &&
        items.every(({ holds }, index) => holds(dealias(list.items[index])!)),
    };
  }
  if (node.kind === "map") {
    const fields = node.entries.map(({ key, value }) => ({ key: textOf(key) ?? "", ...compile(value, refuse) }));
    return {
      wanted: `{${fields.map(({ key, wanted }) => `${key}: ${wanted}`).join(", ")}}`,
      holds: (map) =>
        map.kind === "map" && fields.every(({ key, holds }) => has(dealias(entryOf(map, key)?.value), holds)),
    };
  }
  const text = textOf(node);
  if (text === undefined) return { wanted: "null", holds: isNull };
  if (Object.hasOwn(SHAPES, text)) return { wanted: text, holds: SHAPES[text] };
  if (/^<\w+>$/.test(text)) refuse(node, `Unknown shape ${text}`, `Use one of ${Object.keys(SHAPES).join(" ")}`);
  if (!/^\/.+\/$/s.test(text)) return { wanted: text, holds: (actual) => textOf(actual) === text };
  try {
    const pattern = new RegExp(text.slice(1, -1));
    return { wanted: text, holds: (actual) => textOf(actual) !== undefined && pattern.test(textOf(actual)!) };
  } catch (error) {
    return refuse(node, (error as SyntaxError).message, "Correct the pattern");
  }
}

function has(node: YamlNode | undefined, holds: Test["holds"]): boolean {
  return node !== undefined && holds(node);
}

/** Each innermost expected field, by its path of keys. */
function fieldsOf(node: YamlNode, keys: string[] = []): { keys: string[]; value: YamlNode }[] {
  if (node.kind !== "map" || !node.entries.length) return [{ keys, value: node }];
  return node.entries.flatMap(({ key, value }) => fieldsOf(dealias(value)!, [...keys, textOf(key) ?? ""]));
}

function readExpected({ path, text }: TextFile): (Test & { keys: string[] })[] {
  const { root } = parseYamlTree(text.replace(/\n---\s*$/, ""), { path });
  if (root?.kind !== "map" || !root.entries.length) throw nothingExpected(path, "ddx: {id: <string>}");
  const refuse = (node: YamlNode, message: string, help: string): never => {
    throw new HelixError(message, { path, line: lineFinder(text)(node.start), help });
  };
  return fieldsOf(root).map(({ keys, value }) => ({ keys, ...compile(value, refuse) }));
}

/** VER-02: the artifact's frontmatter parses, and has every expected field with its value or shape. */
export function checkFrontmatter({ path, text }: TextFile, expected: TextFile): Finding[] {
  const fields = readExpected(expected);
  let source: Source;
  try {
    source = parseSource(text, path);
  } catch (error) {
    return [findingFromError("invalid-frontmatter", path, error)];
  }
  return fields.flatMap(({ keys, wanted, holds }) => {
    let node = source.root;
    let line = 1;
    for (const key of keys) {
      const entry = entryOf(node, key);
      if (entry) line = lineFinder(source.yaml, source.yamlLine)(entry.key.start);
      node = dealias(entry?.value);
    }
    if (has(node, holds)) return [];
    const found = !node ? "missing" : node.kind === "scalar" ? JSON.stringify(node.value) : `a different ${node.kind}`;
    return [unmet("frontmatter", path, line, `"${keys.join(".")}" is ${found}`, `Make it ${wanted}`)];
  });
}
