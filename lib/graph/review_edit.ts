import { HelixError } from "../base/errors.ts";
import { compareText, lineEnding, normalise } from "../base/text.ts";
import { yamlScalar } from "../base/yaml.ts";
import { entryOf, isNull, textOf, type YamlEntry, type YamlMap, type YamlNode } from "../base/yaml_tree.ts";
import { documentHash, sourceHash } from "../documents/hash.ts";
import { namespaceOf } from "../documents/identity.ts";
import { parseSource } from "../documents/source.ts";

type Value = string | Record<string, string>;

/** New values for keys under `review`. An undefined value removes its key, and other keys stay as they are. */
export type ReviewPatch = Record<string, Value | undefined>;

/** A hash is written bare, as DDx writes it, unless it would read as a number. */
function scalar(text: string): string {
  return /^[\da-f]{64}$/.test(text) && !/^\d+(?:e\d+)?$/.test(text) ? text : yamlScalar(text);
}

function pairs(map: Record<string, string>): string[] {
  return Object.keys(map).sort(compareText).map((key) => `${yamlScalar(key)}: ${scalar(map[key])}`);
}

function flowEntry(key: string, value: Value): string {
  return `${key}: ${typeof value === "string" ? scalar(value) : `{${pairs(value).join(", ")}}`}`;
}

function blockEntry(key: string, value: Value, indent: string, step: string): string {
  if (typeof value === "string" || !Object.keys(value).length) return `${indent}${flowEntry(key, value)}\n`;
  return `${indent}${key}:\n${pairs(value).map((pair) => `${indent}${step}${pair}\n`).join("")}`;
}

/** Edits frontmatter text, which ends with a line end, by the offsets of its tree. */
class ReviewEditor {
  readonly #values: [string, Value][];

  constructor(readonly yaml: string, readonly patch: ReviewPatch) {
    this.#values = Object.entries(patch).filter((entry): entry is [string, Value] => entry[1] !== undefined);
  }

  #lineStart(offset: number): number {
    return offset && this.yaml.lastIndexOf("\n", offset - 1) + 1;
  }

  /** The offset just after the last line of an entry. */
  #entryEnd({ value }: YamlEntry): number {
    return this.yaml.indexOf("\n", value.end - 1) + 1;
  }

  #indentOf(node: YamlNode): string {
    return " ".repeat(node.start - this.#lineStart(node.start));
  }

  #splice(start: number, end: number, text: string): string {
    return this.yaml.slice(0, start) + text + this.yaml.slice(end);
  }

  #flowReview(old?: YamlNode): string {
    const others = old?.kind === "map" ? old.entries.filter(({ key }) => !(textOf(key)! in this.patch)) : [];
    const kept = others.map(({ key, value }) => this.yaml.slice(key.start, value.end));
    return `review: {${[...this.#values.map(([key, value]) => flowEntry(key, value)), ...kept].join(", ")}}`;
  }

  #blockReview(indent: string, step: string): string {
    return `${indent}review:\n${
      this.#values.map(([key, value]) => blockEntry(key, value, indent + step, step)).join("")
    }`;
  }

  /** Replaces the patched keys where they stand, and adds the new ones at the end. */
  #patchBlock(review: YamlMap, step: string): string {
    const indent = this.#indentOf(review);
    const end = this.#entryEnd(review.entries.at(-1)!);
    const added = this.#values.filter(([key]) => !entryOf(review, key));
    let text = this.#splice(end, end, added.map(([key, value]) => blockEntry(key, value, indent, step)).join(""));
    for (const entry of review.entries.toReversed()) {
      const key = textOf(entry.key)!;
      if (!Object.hasOwn(this.patch, key)) continue;
      const value = this.patch[key];
      const lines = value === undefined ? "" : blockEntry(key, value, indent, step);
      text = text.slice(0, this.#lineStart(entry.key.start)) + lines + text.slice(this.#entryEnd(entry));
    }
    return text;
  }

  /** The ways to write the patch into a `ddx` block, best first. */
  candidates({ key, value: block }: YamlEntry): string[] {
    if (block.kind !== "map") return [];
    const step = this.#indentOf(block).slice(this.#indentOf(key).length);
    const review = entryOf(block, "review");
    if (!review) {
      if (block.flow) return [this.#splice(block.start + 1, block.start + 1, `${this.#flowReview()}, `)];
      // Last is where DDx puts it. After a block scalar or above a comment that would change the hash, so go first.
      const places = [this.#entryEnd(block.entries.at(-1)!), this.yaml.indexOf("\n", key.end) + 1];
      return places.map((at) => this.#splice(at, at, this.#blockReview(this.#indentOf(block), step)));
    }
    const { value } = review;
    if (value.kind === "map" && !value.flow) return [this.#patchBlock(value, step)];
    if (value.kind !== "map" && !isNull(value)) return [];
    if (block.flow || (value.kind === "map" && value.entries.length)) {
      const end = value.end + (value.end === review.key.end && this.yaml[value.end] === ":" ? 1 : 0);
      return [this.#splice(review.key.start, end, this.#flowReview(value))];
    }
    const lines = this.#blockReview(this.#indentOf(block), step);
    return [this.#splice(this.#lineStart(review.key.start), this.#entryEnd(review), lines)];
  }
}

/** Carries an edit of some whole lines over to the file as it was saved, leaving every other line's bytes alone. */
function replaceLines(raw: string, firstLine: number, before: string, after: string): string {
  const [old, edited] = [before, after].map((text) => text.split("\n"));
  let head = 0;
  let tail = 0;
  while (head < Math.min(old.length, edited.length) - 1 && old[head] === edited[head]) head++;
  while (head + tail < Math.min(old.length, edited.length) && old.at(-1 - tail) === edited.at(-1 - tail)) tail++;
  const ends = /\r\n?|\n/g;
  const skip = (lines: number): number => {
    for (let line = 0; line < lines; line++) ends.exec(raw);
    return ends.lastIndex;
  };
  const start = skip(firstLine - 1 + head);
  const end = skip(old.length - tail - head);
  const ending = lineEnding(raw);
  return raw.slice(0, start) + edited.slice(head, edited.length - tail).map((line) => line + ending).join("") +
    raw.slice(end);
}

/** A document's text with its `review` patched. No other byte changes, and neither does its hash. */
export function patchReview(raw: string, path: string, patch: ReviewPatch): string {
  const source = parseSource(normalise(raw), path);
  const block = entryOf(source.root, namespaceOf(source.root));
  const hash = sourceHash(source);
  // The tree's offsets start at the first line that is not blank.
  const saved = (source.frontmatter ?? "").split("\n").slice(source.yamlLine - 2).join("\n");
  for (const candidate of block ? new ReviewEditor(saved, patch).candidates(block) : []) {
    const text = replaceLines(raw, source.yamlLine, saved, candidate);
    if (documentHash(text) === hash) return text;
  }
  throw new HelixError("Cannot record a review without changing what the frontmatter says", {
    path,
    line: source.yamlLine,
    help: 'Make "review" a map, or move what it holds to another key',
  });
}
