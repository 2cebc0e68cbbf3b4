// Bundles helix, with its assets embedded, into .build/bundle/. Every way of shipping it starts from this.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import config from "../deno.json" with { type: "json" };
import { emptyFolder, ROOT, sh } from "./shell.ts";

export const BUNDLE_DIR: string = join(ROOT, ".build", "bundle");

/** What helix may do when it runs. */
export const PERMISSIONS: string[] = ["--allow-read", "--allow-write", "--allow-env", "--allow-run", "--allow-net"];

/** Writes a twin of each asset module that holds its files as data, and returns the import map that swaps them in. */
async function embedAssets(): Promise<string> {
  const sources = join(ROOT, "lib", "project", "assets");
  const twins = join(ROOT, ".build", "assets");
  emptyFolder(twins);
  const imports: Record<string, string> = { ...config.imports };
  for (const { name } of Deno.readDirSync(sources)) {
    const source = pathToFileURL(join(sources, name)).href;
    const { files } = await import(source);
    if (!files) continue;
    Deno.writeTextFileSync(join(twins, name), `export const files = ${JSON.stringify(files)};\n`);
    imports[source] = `./${name}`;
  }
  const importMap = join(twins, "import_map.json");
  Deno.writeTextFileSync(importMap, JSON.stringify({ imports }));
  return importMap;
}

/** Builds the bundle and returns its entry point. */
export async function bundle(): Promise<string> {
  const importMap = await embedAssets();
  emptyFolder(BUNDLE_DIR);
  const flags = ["--quiet", "--minify", "--code-splitting", "--import-map", importMap, "--outdir", BUNDLE_DIR];
  sh(Deno.execPath(), ["bundle", ...flags, "main.ts"]);
  return join(BUNDLE_DIR, "main.js");
}

if (import.meta.main) await bundle();
