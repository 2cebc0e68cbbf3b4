import { readAssets } from "./read.ts";

const { "workflows/tensions.yml": _table, ...method } = readAssets("workflows", "skills");

/** The bundled methodology and skill. Every command loads this, so the large table of tensions is an asset of its own. */
export const files: Record<string, string> = method;
