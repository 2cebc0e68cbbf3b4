import { readAssets } from "./read.ts";

const dockerfiles = Object.entries(readAssets("tests/workflows")).filter(([path]) => path.endsWith("/Dockerfile"));

/** The recipe app, the scenarios and the runtimes' images. No command but those that run scenarios loads this. */
export const files: Record<string, string> = {
  ...readAssets("fixtures/recipe-app", "fixtures/scenarios"),
  ...Object.fromEntries(dockerfiles),
};
