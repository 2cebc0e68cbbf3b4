import { readAssets } from "./read.ts";

/** The bundled methodology and skill. */
export const files: Record<string, string> = readAssets("workflows", "skills");
