import { readDraft } from "../../lib/principles/edit/draft.ts";
import { parsePrinciples } from "../../lib/principles/parse.ts";
import { normalise } from "../../lib/base/text.ts";
import { readPrinciplesText } from "../../lib/principles/resolve.ts";
import { read, ROOT } from "../support.ts";

export const PATH = "docs/helix/01-frame/principles.md";

/** Each sample file's name, text and titles. */
export const SHAPES = Object.entries(JSON.parse(read(ROOT, "fixtures/principles-shapes/expected.json")))
  .map(([name, titles]) => ({ name, titles, text: read(ROOT, `fixtures/principles-shapes/${name}`) }));

/** The ways in which editors save the same text. */
export const SAVINGS = {
  "as it is": (text) => text,
  "with a byte order mark and CRLF": (text) => "\ufeff" + text.replaceAll("\n", "\r\n"),
  "with trailing spaces": (text) => text.replaceAll("\n", "  \n"),
  "with no last line end": (text) => text.trimEnd(),
};

export const parse = (raw) => parsePrinciples(readPrinciplesText("project", PATH, normalise(raw)));
export const titlesIn = (raw) => parse(raw).principles.map(({ title }) => title);

/** The pairs that the resolutions settle, as "A / B". */
export const pairsIn = (raw) =>
  parse(raw).resolutions.flatMap(({ pairs }) => pairs.map(([a, b]) => `${a.title} / ${b.title}`));

export const draft = (raw) => readDraft(PATH, raw);

/** A file that lists these principles, each a title and a text, with these entries under Tension Resolution. */
export function listOf(principles, ...entries) {
  const items = principles.map(([title, text], index) => `${index + 1}. **${title}** — ${text}\n`).join("");
  const section = entries.length ? `\n## Tension Resolution\n\n${entries.map((entry) => `${entry}\n`).join("")}` : "";
  return `# Principles\n\n## Principles\n\n${items}${section}`;
}

/** Principles that take no side. */
export const neutral = (size) => Array.from({ length: size }, (_, n) => [`Colour ${n + 1}`, `Paint wall ${n + 1}.`]);

export const FAST = ["Ship fast", "Speed of delivery comes first. Release now and fix later."];
export const CAREFUL = ["Test everything", "Nothing is released until it is thoroughly tested and verified."];
