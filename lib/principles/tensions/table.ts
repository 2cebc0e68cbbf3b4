import { HelixError } from "../../base/errors.ts";
import { nearest } from "../../base/suggest.ts";
import { lineFinder, normalise } from "../../base/text.ts";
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

const VERSION = "1";
const KEYS = ["version", "words", "subjects", "values", "tensions"];

const ENTRY = / {2}(\w[^:\n]*): +(.+)\n+/y;
const VALUE = / {2}(\w[^:\n]*):\n+ {4}about: +(.+)\n+ {4}cues: +(.+)\n+ {4}hints: +(.+)\n+/y;
/** A character that no wording can hold, or an operator with nothing on one side. */
const MALFORMED = /[!"#%&'()*;<=>?@[\\\]^_`{|}~]|[ ,][/-]|[/$-][\s,/-]|[^ ]\+|\+[^ ]|[,:] *[+.,]|[+.] *[,\n]/;

/** The text under a top-level key, from just after its colon. */
class Section {
  constructor(public body: string, readonly path: string, readonly firstLine: () => number) {}

  fail(offset: number, message: string, help: string): never {
    throw new HelixError(message, { path: this.path, line: lineFinder(this.body, this.firstLine())(offset), help });
  }

  /** Checks that the section is wording to look for, and folds it as principles are. */
  asWording(): this {
    const fault = MALFORMED.exec(this.body);
    if (fault) {
      const help = 'Use unquoted words, "a/b", "a-b", "a .. b", "a + b" and "$name", and give a comment its own line';
      this.fail(fault.index, `Cannot read "${fault[0].trim()}" here`, help);
    }
    this.body = fold(this.body);
    return this;
  }

  /** The entries by name. `read` gets each one's match. */
  entries<T>(pattern: RegExp, layout: string, read: (entry: RegExpExecArray) => T): Map<string, T> {
    const entries = new Map<string, T>();
    for (let at = this.body.search(/[^\n]|$/); at < this.body.length; at = pattern.lastIndex) {
      pattern.lastIndex = at;
      const entry = pattern.exec(this.body) ?? this.fail(at, "Cannot read this entry", `Write ${layout}`);
      if (entries.has(entry[1])) this.fail(at, `"${entry[1]}" appears twice`, "Merge the two entries");
      entries.set(entry[1], read(entry));
    }
    return entries;
  }

  /** Fails on a name that the section `key` does not define. */
  unknown(offset: number, name: string, key: string, known: Map<string, unknown>): never {
    const guess = nearest(name, known.keys());
    const help = guess ? `Did you mean "${guess}"?` : `Define it above, under "${key}"`;
    this.fail(offset, `Cannot find "${name}" under "${key}"`, help);
  }

  /** Checks the `$names` in a part of the body. */
  checkLists(part: string, words: Map<string, string>): void {
    for (const name of new Set(part.match(/\$[^\s,/-]+/g))) {
      if (!words.has(name)) this.unknown(this.body.indexOf(part) + part.indexOf(name), name, "words", words);
    }
  }
}

function readSections(raw: string, path: string): Record<string, Section> {
  let text = `\n${normalise(raw)}\n`.replace(/\n *#.*/g, "\n");
  if (text.includes(" \n")) text = text.replace(/(?<! ) +\n/g, "\n");
  const starts = [...text.matchAll(/\n(?!---\n)([^\s:]+):?/g)];
  const sections = starts.map(({ 0: head, 1: key, index }, at): [string, Section] => {
    const body = `${text.slice(index + head.length, starts[at + 1]?.index)}\n`;
    return [key, new Section(body, path, () => lineFinder(text)(index))];
  });
  const byKey = Object.fromEntries(sections.toReversed());
  if (byKey.version?.body.trim() !== VERSION) {
    const line = byKey.version?.firstLine() ?? 1;
    throw new HelixError("Cannot read this version of the table", { path, line, help: `Set "version: ${VERSION}"` });
  }
  for (const [key, section] of sections) {
    if (!KEYS.includes(key)) section.fail(0, `Unknown key "${key}"`, `Use one of ${KEYS.join(", ")}`);
    if (byKey[key] !== section) section.fail(0, `"${key}" appears twice`, "Merge the two");
  }
  const missing = KEYS.find((key) => !byKey[key]);
  if (missing) byKey.version.fail(0, `Missing "${missing}"`, `Add a "${missing}:" line`);
  return byKey;
}

function readWords(section: Section): Map<string, string> {
  const words = new Map<string, string>();
  section.entries(ENTRY, '"  name: one, another"', ({ 0: line, 1: name, 2: list }) => {
    if (list.includes("$")) section.checkLists(line, words);
    words.set(`$${name}`, list.replace(/ *, */g, "/").replace(/ +/g, "-"));
  });
  return words;
}

function readValues(section: Section, subjects: Map<string, string>): Map<string, Value> {
  const layout = '"  name:", then "about", "cues" and "hints" in that order, a line each, indented by four spaces';
  return section.entries(VALUE, layout, (entry) => ({
    about: subjects.get(entry[2]) ?? section.unknown(entry.index, entry[2], "subjects", subjects),
    cues: entry[3],
    hints: entry[4],
  }));
}

function readOppositions(section: Section, values: Map<string, Value>): Opposition[] {
  const layout = '"  one vs another: A decision in which the two collide."';
  const side = (name: string, at: number): Value =>
    values.get(name) ?? values.get(fold(name)) ?? section.unknown(at, name, "values", values);
  const oppositions = section.entries(ENTRY, layout, ({ 1: pair, 2: scenario, index }): Opposition => {
    const names = pair.split(" vs ");
    if (names.length !== 2 || names[0] === names[1]) {
      section.fail(index, `"${pair}" is not two values`, `Write ${layout}`);
    }
    if (`"'|>`.includes(scenario[0])) {
      section.fail(index, "Cannot read this scenario", "Write it on one line, unquoted");
    }
    return { sides: [side(names[0], index), side(names[1], index)], scenario };
  });
  return [...oppositions.values()];
}

/**
 * Reads a table of opposed values, or throws with the line and the fix. It takes the one YAML layout that the table
 * uses: every `helix verify` loads the table, and a general parser would take several times as long as the detection.
 */
export function readTensionTable(text: string, path: string): TensionTable {
  const sections = readSections(text, path);
  const words = readWords(sections.words.asWording());
  const subjects = sections.subjects.asWording().entries(ENTRY, '"  name: one another"', (entry) => entry[2]);
  const values = readValues(sections.values.asWording(), subjects);
  sections.values.checkLists(sections.values.body, words);
  return { words, values: [...values.values()], oppositions: readOppositions(sections.tensions, values) };
}
