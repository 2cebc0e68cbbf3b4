import { detectTensions } from "../../../lib/principles/tensions/detect.ts";
import { readTensionTable } from "../../../lib/principles/tensions/table.ts";
import { read, ROOT } from "../../support.ts";

export const TABLE = readTensionTable(read(ROOT, "workflows/tensions.yml"), "tensions.yml");

/** Principles from "Title: text" lines. */
export const principles = (...lines) =>
  lines.map((line) => ({ title: line.split(": ")[0], text: line.split(": ").slice(1).join(": ") }));

/** The tensions among "Title: text" lines, as "A / B". */
export const pairs = (...lines) =>
  detectTensions(TABLE, principles(...lines)).map(({ a, b }) => `${a.title} / ${b.title}`);
