// Bundles helix, with its assets embedded, into .build/bundle/. Every way of shipping it starts from this.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import config from "../deno.json" with { type: "json" };
import { emptyFolder, ROOT, sh } from "./shell.ts";

export const BUNDLE_DIR: string = join(ROOT, ".build", "bundle");

/** What helix may do when it runs. */
export const PERMISSIONS: string[] = ["--allow-read", "--allow-write", "--allow-env", "--allow-run", "--allow-net"];

/**
 * Writes each asset module's files as JSON, which loads three times faster than the same text as JavaScript, and a twin
 * of the module that imports it. Returns the bundler's flags that swap the twins in.
 */
async function embedAssets(): Promise<string[]> {
  const sources = join(ROOT, "lib", "project", "assets");
  const twins = join(ROOT, ".build", "assets");
  emptyFolder(twins);
  const imports: Record<string, string> = { ...config.imports };
  const externals: string[] = [];
  for (const { name } of Deno.readDirSync(sources)) {
    const source = pathToFileURL(join(sources, name)).href;
    const { files } = await import(source);
    if (!files) continue;
    const data = `./${name.replace(/ts$/, "json")}`;
    for (const folder of [BUNDLE_DIR, twins]) Deno.writeTextFileSync(join(folder, data), JSON.stringify(files));
    Deno.writeTextFileSync(join(twins, name), `export { default as files } from "${data}" with { type: "json" };\n`);
    externals.push(`--external=${data}`);
    imports[source] = `./${name}`;
  }
  const importMap = join(twins, "import_map.json");
  Deno.writeTextFileSync(importMap, JSON.stringify({ imports }));
  return ["--import-map", importMap, ...externals];
}

/** Builds the bundle and returns its entry point. */
export async function bundle(): Promise<string> {
  emptyFolder(BUNDLE_DIR);
  const flags = ["--quiet", "--minify", "--code-splitting", ...await embedAssets(), "--outdir", BUNDLE_DIR];
  sh(Deno.execPath(), ["bundle", ...flags, "main.ts"]);
  return join(BUNDLE_DIR, "main.js");
}

if (import.meta.main) await bundle();
