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
