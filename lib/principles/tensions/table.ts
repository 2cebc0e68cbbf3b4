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

/** The lines under a top-level key, without comments, and the offset at which they start. */
interface Section {
  body: string;
  start: number;
}

const VERSION = "1";
const SECTIONS = ["words", "subjects", "values", "tensions"];

const ENTRY = / {2}(\w[^:\n]*): +(\w.*)\n+/y;
const VALUE = / {2}(\w[^:\n]*):\n+ {4}about: +(.+)\n+ {4}cues: +(.+)\n+ {4}hints: +(.+)\n+/y;
/** A character that no cue can hold, or an operator with nothing on one side. */
const MALFORMED = /[!"#%&'()*;<=>?@[\\\]^_`{|}~]|[ ,][/-]|[/$-][\s,/-]|[^ ]\+|\+[^ ]|[,:] *[+.,]|[+.] *[,\n]/;

/**
 * Reads the one layout that the table uses, an entry at a time. Every `helix verify` loads the table, and a general YAML
 * parser would take several times as long as the detection itself.
 */
class TableReader {
  readonly #sections = new Map<string, Section>();

  constructor(readonly text: string, readonly path: string) {
    const keys = [...text.matchAll(/\n([^\s:]+):?(.*)/g)];
    const version = keys.find(([, key]) => key === "version");
    if (version?.[2].trim() !== VERSION) {
      this.#fail(version?.index ?? 0, "Cannot read this version of the table", `Set "version: ${VERSION}"`);
    }
    keys.forEach(({ 0: line, 1: key, 2: rest, index }, at) => {
      if (index === version.index) return;
      if (!SECTIONS.includes(key)) this.#fail(index, `Unknown key "${key}"`, `Use one of ${SECTIONS.join(", ")}`);
      if (this.#sections.has(key)) this.#fail(index, `"${key}" appears twice`, "Merge the two");
      if (rest) {
        this.#fail(index, `Cannot read "${key}"`, "Put each entry on its own line below, indented by two spaces");
      }
      const start = index + line.length;
      this.#sections.set(key, { body: text.slice(start, keys[at + 1]?.index) + "\n", start });
    });
  }

  /** The text starts with an extra line end, so `offset` may be that of the line end before the line at fault. */
  #fail(offset: number, message: string, help: string): never {
    throw new HelixError(message, { path: this.path, line: lineFinder(this.text, 0)(offset + 1), help });
  }

  #section(key: string): Section {
    return this.#sections.get(key) ?? this.#fail(0, `Missing "${key}"`, `Add a "${key}:" line`);
  }

  /** The entries of a section by name. `read` gets each one's match and offset. */
  #entries<T>(
    { body, start }: Section,
    pattern: RegExp,
    layout: string,
    read: (entry: RegExpExecArray, offset: number) => T,
  ): Map<string, T> {
    const entries = new Map<string, T>();
    for (let at = body.search(/[^\n]|$/); at < body.length; at = pattern.lastIndex) {
      pattern.lastIndex = at;
      const entry = pattern.exec(body) ?? this.#fail(start + at, "Cannot read this entry", `Write ${layout}`);
      if (entries.has(entry[1])) this.#fail(start + at, `"${entry[1]}" appears twice`, "Merge the two entries");
      entries.set(entry[1], read(entry, start + at));
    }
    return entries;
  }

  /** A section that holds wording to look for, folded as principles are. */
  #wording(key: string): Section {
    const { body, start } = this.#section(key);
    const fault = MALFORMED.exec(body);
    if (fault) {
      const help = 'Use unquoted words, "a/b", "a-b", "a .. b", "a + b" and "$name"';
      this.#fail(start + fault.index - 1, `Cannot read "${fault[0].trim()}" here`, help);
    }
    return { body: fold(body), start };
  }

  #lookUp<T>(known: Map<string, T>, name: string, section: string, offset: number): T {
    const found = known.get(name);
    if (found) return found;
    const guess = nearest(name, known.keys());
    const help = guess ? `Did you mean "${guess}"?` : `Define it above, under "${section}"`;
    this.#fail(offset, `Cannot find "${name}" under "${section}"`, help);
  }

  read(): TensionTable {
    const words = new Map<string, string>();
    const checkLists = ({ body, start }: Section): void => {
      for (const name of new Set(body.match(/\$[^\s,/-]+/g))) {
        if (!words.has(name)) this.#lookUp(words, name, "words", start + body.indexOf(name));
      }
    };
    this.#entries(this.#wording("words"), ENTRY, '"  name: one, another"', ([line, name, list], start) => {
      if (list.includes("$")) checkLists({ body: line, start });
      words.set(`$${name}`, list.replace(/ *, */g, "/").replace(/ +/g, "-"));
    });
    const subjects = this.#entries(this.#wording("subjects"), ENTRY, '"  name: one another"', (entry) => entry[2]);
    const wording = this.#wording("values");
    checkLists(wording);
    const values = this.#entries(
      wording,
      VALUE,
      '"  name:", then "about", "cues" and "hints" in that order, on one line each and indented by four spaces',
      (entry, at): Value => ({
        about: this.#lookUp(subjects, entry[2], "subjects", at),
        cues: entry[3],
        hints: entry[4],
      }),
    );
    const layout = '"  one vs another: A decision in which the two collide."';
    const oppositions = this.#entries(this.#section("tensions"), ENTRY, layout, (entry, at): Opposition => {
      const names = entry[1].split(" vs ");
      if (names.length !== 2 || names[0] === names[1]) {
        this.#fail(at, `"${entry[1]}" is not two values`, `Write ${layout}`);
      }
      const side = (name: string): Value => values.get(name) ?? this.#lookUp(values, fold(name), "values", at);
      return { sides: [side(names[0]), side(names[1])], scenario: entry[2] };
    });
    return { words, values: [...values.values()], oppositions: [...oppositions.values()] };
  }
}

/** Reads a table of opposed values, or throws with the line and the fix. */
export function readTensionTable(text: string, path: string): TensionTable {
  const bare = `\n${normalise(text)}\n`.replace(
    /\n(?: *#.*|---)| +(?:#.*)?(?=\n)/g,
    (cut) => cut[0] === "\n" ? "\n" : "",
  );
  return new TableReader(bare, path).read();
}
