import { join } from "node:path";
import { walk } from "../../base/files.ts";

/**
 * The text of every file in some folders of the checkout, by path from its root.
 * This runs only from source: the build replaces each sibling module with the `files` that it exports.
 */
export function readAssets(...folders: string[]): Record<string, string> {
  const root = join(import.meta.dirname!, "../../..");
  const paths = folders.flatMap((folder) => walk(join(root, folder)).map((path) => `${folder}/${path}`));
  return Object.fromEntries(paths.map((path) => [path, Deno.readTextFileSync(join(root, path))]));
}
