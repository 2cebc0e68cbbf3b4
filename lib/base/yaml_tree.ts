import {
  COLLECTION_STYLE_FLOW,
  type Event,
  EVENT_ALIAS,
  EVENT_DOCUMENT,
  EVENT_MAPPING,
  EVENT_POP,
  EVENT_SCALAR,
  getScalarValue,
  parseEvents,
  YAMLException,
} from "js-yaml";
import { HelixError } from "./errors.ts";
import { LIMITS } from "./limits.ts";
import { lineFinder } from "./text.ts";

interface Span {
  /** Offsets in the YAML text. A block collection ends where its last value does. */
  start: number;
  end: number;
  anchor?: string;
  tag?: string;
}

export type ScalarStyle = "plain" | "single" | "double" | "literal" | "folded";
export type YamlScalar = Span & { kind: "scalar"; value: string; style: ScalarStyle };
export type YamlList = Span & { kind: "list"; flow: boolean; items: YamlNode[] };
export type YamlMap = Span & { kind: "map"; flow: boolean; entries: YamlEntry[] };
export type YamlAlias = Span & { kind: "alias"; name: string; target: YamlNode };
export type YamlEntry = { key: YamlNode; value: YamlNode };

/** YAML as it was written: scalars keep their spelling and style, and every node its place. */
export type YamlNode = YamlScalar | YamlList | YamlMap | YamlAlias;

/** Where a YAML text is, for errors. */
export interface YamlOrigin {
  path: string;
  firstLine?: number;
}

const STYLES: ScalarStyle[] = ["plain", "plain", "single", "double", "literal", "folded"];

/** Runs a js-yaml call, turning its failure into a located error. */
export function locateYamlErrors<T>({ path, firstLine = 1 }: YamlOrigin, call: () => T): T {
  try {
    return call();
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    const text = error.mark?.buffer ?? "";
    const pasted = text.search(/(?<=^ *(?:[\w-]+:|-)?)\xa0/m);
    if (pasted !== -1) {
      const line = lineFinder(text, firstLine)(pasted);
      throw new HelixError("Invalid YAML: this line has a no-break space", { path, line, help: "Type a plain space" });
    }
    throw new HelixError(`Invalid YAML: ${error.reason}`, {
      path,
      line: firstLine + (error.mark?.line ?? 0),
      help: 'Check the indentation here and just above, and quote any value that holds ": " or starts with a symbol',
    });
  }
}

/** Builds the tree from parser events, refusing repeated keys and aliases that expand past the limit. */
class TreeBuilder {
  #next = 1;
  #offset = 0;
  #values = 0;
  #anchors?: Map<string, { node: YamlNode; values: number }>;

  constructor(readonly text: string, readonly events: Event[], readonly origin: YamlOrigin) {}

  #fail(message: string, offset: number, help: string): never {
    const line = lineFinder(this.text, this.origin.firstLine)(offset);
    throw new HelixError(`Invalid YAML: ${message}`, { path: this.origin.path, line, help });
  }

  root(): YamlNode {
    const root = this.#node();
    if (this.events.length > this.#next + 1) this.#fail("a second document starts", root.end, 'Remove the "---" below');
    return root;
  }

  #node(): YamlNode {
    const event = this.events[this.#next++];
    if (event.type === EVENT_DOCUMENT || event.type === EVENT_POP) throw new Error("Unexpected YAML event");
    if (event.type === EVENT_ALIAS) return this.#alias(event.anchorStart, event.anchorEnd);
    const before = this.#values++;
    let node: YamlNode;
    if (event.type === EVENT_SCALAR) {
      const style = STYLES[event.style];
      const quote = style === "single" || style === "double" ? 1 : 0;
      const start = event.valueStart < 0 ? this.#offset : event.valueStart - quote;
      if (event.valueStart >= 0) this.#offset = event.valueEnd + quote;
      const value = getScalarValue(this.text, event);
      // js-yaml gives a block scalar a final line end even where the text stops without one.
      const unended = !quote && event.valueEnd === this.text.length && !this.text.endsWith("\n");
      node = { kind: "scalar", value: unended ? value.replace(/\n$/, "") : value, style, start, end: this.#offset };
    } else {
      const flow = event.style === COLLECTION_STYLE_FLOW;
      const start = this.#offset = event.start;
      node = event.type === EVENT_MAPPING
        ? { kind: "map", flow, entries: this.#entries(), start, end: this.#offset }
        : { kind: "list", flow, items: this.#items(), start, end: this.#offset };
      this.#next++;
      if (flow && "[{".includes(this.text[start])) node.end = this.#closeFlow();
    }
    if (event.tagStart >= 0) node.tag = this.text.slice(event.tagStart, event.tagEnd);
    if (event.anchorStart >= 0) {
      node.anchor = this.text.slice(event.anchorStart, event.anchorEnd);
      (this.#anchors ??= new Map()).set(node.anchor, { node, values: this.#values - before });
    }
    return node;
  }

  /** Moves past the bracket that ends a flow collection, which no event locates. */
  #closeFlow(): number {
    const closing = /(?:[^\]}#]|#.*\n)*[\]}]/y;
    closing.lastIndex = this.#offset;
    return this.#offset = closing.test(this.text) ? closing.lastIndex : this.#offset;
  }

  #items(): YamlNode[] {
    const items: YamlNode[] = [];
    while (this.events[this.#next].type !== EVENT_POP) items.push(this.#node());
    return items;
  }

  #entries(): YamlEntry[] {
    const entries: YamlEntry[] = [];
    const seen = new Set<string>();
    while (this.events[this.#next].type !== EVENT_POP) {
      const key = this.#node();
      if (key.kind === "scalar" && seen.size === seen.add(key.value).size) {
        this.#fail(`the key "${key.value}" appears twice`, key.start, "Merge the two entries into one");
      }
      entries.push({ key, value: this.#node() });
    }
    return entries;
  }

  #alias(start: number, end: number): YamlAlias {
    const name = this.text.slice(start, end);
    const anchor = this.#anchors?.get(name);
    if (!anchor) this.#fail(`no anchor is named "${name}"`, start, 'Quote a value that starts with "*"');
    this.#values += anchor.values;
    if (this.#values > LIMITS.yamlValues) {
      this.#fail(`aliases expand past the limit of ${LIMITS.yamlValues} values`, start, "Use fewer nested aliases");
    }
    this.#offset = end;
    return { kind: "alias", name, target: anchor.node, start: start - 1, end };
  }
}

function eventsOf(text: string): Event[] {
  try {
    return parseEvents(text, { maxDepth: LIMITS.yamlDepth });
  } catch (error) {
    // People close a list under its key, as in JSON, and DDx reads that. Moving the line end keeps every other offset.
    const joined = text.replace(/(?<!#.*)\n( *[\]}],? *)$/gm, "$1\n");
    if (joined === text || (error as YAMLException).reason !== "deficient indentation") throw error;
    return parseEvents(joined, { maxDepth: LIMITS.yamlDepth });
  }
}

/** Parses one YAML document, or throws with the line. `root` is undefined when the text has no value. */
export function parseYamlTree(text: string, origin: YamlOrigin): { root?: YamlNode; events: Event[] } {
  const events = locateYamlErrors(origin, () => eventsOf(text));
  return { root: events.length ? new TreeBuilder(text, events, origin).root() : undefined, events };
}

/** The node itself, or what it is an alias of. */
export function dealias(node: YamlNode | undefined): YamlNode | undefined {
  return node?.kind === "alias" ? node.target : node;
}

/** A map's entry for a key; undefined for anything that is not a map. */
export function entryOf(node: YamlNode | undefined, key: string): YamlEntry | undefined {
  if (node?.kind !== "map") return undefined;
  for (const entry of node.entries) if (entry.key.kind === "scalar" && entry.key.value === key) return entry;
}

/** A map's value for a key, through any alias. */
export function valueOf(node: YamlNode | undefined, key: string): YamlNode | undefined {
  return dealias(entryOf(node, key)?.value);
}

/** Whether a node is absent or one of YAML's spellings of null. */
export function isNull(node: YamlNode | undefined): boolean {
  if (node?.kind !== "scalar") return !node;
  return node.style === "plain" && node.value.length <= 4 && /^(?:|~|null|Null|NULL)$/.test(node.value);
}

/** A scalar's text as spelled, so `007` stays `007`; undefined for null and collections. */
export function textOf(node: YamlNode | undefined): string | undefined {
  return node?.kind === "scalar" && !isNull(node) ? node.value : undefined;
}
