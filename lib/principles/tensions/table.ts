import { HelixError } from "../../base/errors.ts";
import { nearest } from "../../base/suggest.ts";
import { lineFinder, normalise } from "../../base/text.ts";
import { dealias, parseYamlTree, textOf, valueOf, type YamlNode } from "../../base/yaml_tree.ts";
import { fold } from "./stance.ts";

/** Something that a team can hold dear, with the wording that shows it. Both lists are cues separated by commas. */
export interface Value {
  /** Wording that shows the value by itself. */
  cues: string;
  /** Wording that only leans towards it. */
  hints: string;
}

/** Two values, and a decision in which a team cannot have both. */
export interface Opposition {
  sides: [Value, Value];
  scenario: string;
}

/** The content of `workflows/tensions.yml`. */
export interface TensionTable {
  /** Alternatives that cues share, by `$name`. */
  words: Map<string, string>;
  oppositions: Opposition[];
}

const VERSION = "1";

/** A character that no cue can hold, or an operator with nothing on one side. */
const MALFORMED =
  /[^\p{L}\p{M}\p{N}\s,/+$.-]|(?:^|[\s,])[/-]|[/$-](?:$|[\s,/-])|\S\+|\+\S|(?:^|,)\s*[+.]|[+.]\s*(?:,|$)/u;

/** Checks the tree as it reads it. A schema would walk the table twice more, and every `helix verify` pays for that. */
class TableReader {
  readonly #words = new Map<string, string>();

  constructor(readonly text: string, readonly path: string) {}

  #fail(node: YamlNode | undefined, message: string, help: string, near = ""): never {
    const start = node?.start ?? 0;
    const line = lineFinder(this.text)(Math.max(start, this.text.indexOf(near, start)));
    throw new HelixError(message, { path: this.path, line, help });
  }

  #entries(
    node: YamlNode | undefined,
    name: string,
    keys?: string[],
  ): { key: YamlNode; name: string; value: YamlNode }[] {
    if (node?.kind !== "map") this.#fail(node, `Cannot use ${name}: it is not a map`, "Write it as key: value lines");
    return node.entries.map(({ key, value }) => {
      const name = textOf(key) ?? "";
      if (keys && !keys.includes(name)) this.#fail(key, `Unknown key "${name}"`, `Use one of ${keys.join(", ")}`);
      return { key, name, value: dealias(value)! };
    });
  }

  #section(root: YamlNode | undefined, key: string): { key: YamlNode; name: string; value: YamlNode }[] {
    return this.#entries(valueOf(root, key) ?? this.#fail(root, `Missing "${key}"`, "Add it"), `"${key}"`);
  }

  #cues(node: YamlNode | undefined, owner: YamlNode): string {
    const cues = fold(textOf(node) ?? "").trim();
    if (!cues) this.#fail(node ?? owner, `"${textOf(owner)}" has no cues`, "Give them as text, with commas between");
    const fault = MALFORMED.exec(cues);
    if (fault) {
      const cue = cues.slice(cues.lastIndexOf(",", fault.index) + 1).split(",")[0].trim();
      this.#fail(node, `Cannot read the cue "${cue}"`, 'Use words, "a/b", "a-b", "a .. b", "a + b" and "$name"', cue);
    }
    for (const name of cues.match(/\$[^\s,/-]+/g) ?? []) {
      if (!this.#words.has(name)) {
        this.#fail(node, `Unknown word list "${name}"`, 'Define it above, under "words"', name);
      }
    }
    return cues;
  }

  #value(node: YamlNode, key: YamlNode): Value {
    this.#entries(node, `"${textOf(key)}"`, ["cues", "hints"]);
    const hints = valueOf(node, "hints");
    return { cues: this.#cues(valueOf(node, "cues"), key), hints: hints ? this.#cues(hints, key) : "" };
  }

  read(): TensionTable {
    const { root } = parseYamlTree(this.text, { path: this.path });
    this.#entries(root, "the tension table", ["version", "words", "values", "tensions"]);
    const version = valueOf(root, "version");
    if (textOf(version) !== VERSION) {
      this.#fail(version, "Cannot read this version of the table", `Set "version: ${VERSION}"`);
    }
    for (const { key, name, value } of valueOf(root, "words") ? this.#section(root, "words") : []) {
      this.#words.set(`$${fold(name)}`, this.#cues(value, key).replace(/\s*,\s*/g, "/").replace(/\s+/g, "-"));
    }
    const values = new Map<string, Value>();
    for (const { key, name, value } of this.#section(root, "values")) values.set(name, this.#value(value, key));
    const oppositions = this.#section(root, "tensions").map(({ key, name, value }): Opposition => {
      const names = name.split(" vs ");
      if (names.length !== 2 || names[0] === names[1]) {
        this.#fail(key, `"${name}" is not two values`, 'Write "one vs another"');
      }
      const [a, b] = names.map((side) => {
        if (values.has(side)) return values.get(side)!;
        const guess = nearest(side, values.keys());
        this.#fail(key, `Unknown value "${side}"`, guess ? `Did you mean "${guess}"?` : 'Define it under "values"');
      });
      const scenario = textOf(value)?.trim() ||
        this.#fail(key, `"${name}" has no scenario`, "Describe a decision where the two collide");
      return { sides: [a, b], scenario };
    });
    return { words: this.#words, oppositions };
  }
}

/** Reads a table of opposed values, or throws with the line and the fix. */
export function readTensionTable(text: string, path: string): TensionTable {
  return new TableReader(normalise(text), path).read();
}
