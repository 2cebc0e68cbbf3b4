import * as v from "valibot";
import { HelixError } from "../../base/errors.ts";
import { unknownName } from "../../base/suggest.ts";
import { lineFinder } from "../../base/text.ts";
import { readYaml } from "../../base/yaml.ts";
import { files as parsed } from "../../project/assets/tensions.ts";
import { type Content, contentPath } from "../../project/content.ts";
import { fold } from "./stance.ts";

/** Something that a team can hold dear, with the wording that shows it. */
export interface Value {
  /** Words for its subject, which take no side, separated by spaces. */
  about: string;
  /** Wording that shows the value by itself, separated by commas. */
  cues: string;
  /** Words that only lean towards it, separated by spaces. */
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
  values: Value[];
  oppositions: Opposition[];
}

const TABLE_PATH = "workflows/tensions.yml";

/** A character that no wording can hold, or an operator with nothing on one side. */
const MALFORMED =
  /[!"#%&'()*:;<=>?@[\\\]^_`{|}~\n]|[ ,][/-]|[/$-](?:[\s,/-]|$)|[^ ]\+|\+[^ ]|(?:^|,) *[+.,]|[+.] *(?:,|$)/;

const wording = v.pipe(
  v.string(),
  v.check((text) => !MALFORMED.test(text), 'Use only words, "a/b", "a-b", "a .. b", "a + b" and "$name"'),
  v.check((text) => fold(text) === text, 'Write it in lower case, and spell as in "optimise" and "color"'),
);

const tableSchema = v.strictObject({
  version: v.literal(1),
  words: v.record(v.string(), wording),
  subjects: v.record(v.string(), wording),
  values: v.record(v.string(), v.strictObject({ about: v.string(), cues: wording, hints: wording })),
  tensions: v.record(v.pipe(v.string(), v.regex(/^(.+) vs (?!\1$)/, 'Name two values: "one vs another"')), v.string()),
});

type Written = v.InferOutput<typeof tableSchema>;

function toTable({ words, subjects, values, tensions }: Written): TensionTable {
  const byName = new Map(
    Object.entries(values).map(([name, value]) => [name, { ...value, about: subjects[value.about] }]),
  );
  return {
    words: new Map(
      Object.entries(words).map(([name, list]) => [`$${name}`, list.replace(/ *, */g, "/").replace(/ +/g, "-")]),
    ),
    values: [...byName.values()],
    oppositions: Object.entries(tensions).map(([pair, scenario]) => {
      const [one, other] = pair.split(" vs ");
      return { sides: [byName.get(one)!, byName.get(other)!], scenario };
    }),
  };
}

/** Reads a table of opposed values, or throws with the line and the fix. */
export function readTensionTable(text: string, path: string): TensionTable {
  const written = readYaml(text, { path }, tableSchema);
  const requireKnown = (kind: string, names: string[], known: string[], place: string): void => {
    const name = names.find((name) => !known.includes(name));
    if (name === undefined) return;
    const { message, details } = unknownName(kind, name, known);
    throw new HelixError(message, { ...details, path, line: lineFinder(text)(text.indexOf(place)) });
  };
  const listsIn = (cues: string): string[] => cues.match(/(?<=\$)[^\s,/-]+/g) ?? [];
  const lists: string[] = [];
  // A list may use only those above it, so none can loop.
  for (const [name, list] of Object.entries(written.words)) {
    requireKnown("list", listsIn(list), lists, list);
    lists.push(name);
  }
  for (const { about, cues } of Object.values(written.values)) {
    requireKnown("subject", [about], Object.keys(written.subjects), `about: ${about}\n`);
    requireKnown("list", listsIn(cues), lists, cues);
  }
  for (const pair of Object.keys(written.tensions)) {
    requireKnown("value", pair.split(" vs "), Object.keys(written.values), pair);
  }
  return toTable(written);
}

const tables = new WeakMap<Content, TensionTable>();

/** The content's own table or else the bundled one, which is checked by its tests instead of on every run. */
export function loadTensionTable(content: Content): TensionTable {
  if (!tables.has(content)) {
    const table = content.folder && content.list("workflows").includes(TABLE_PATH)
      ? readTensionTable(content.read(TABLE_PATH), contentPath(content, TABLE_PATH))
      : toTable(parsed[TABLE_PATH] as Written);
    tables.set(content, table);
  }
  return tables.get(content)!;
}
