import { join } from "node:path";
import ignore, { type Ignore } from "ignore";
import { stat, type WalkFilter } from "./files.ts";

/** A walk filter that leaves out what the `.gitignore` files at and below `dir` exclude. Needs no git. */
export function notIgnored(dir: string): WalkFilter {
  type Layer = { folder: string; rules: Ignore };
  const layersByFolder = new Map<string, Layer[]>();

  /** The rules that apply in a folder, innermost first. */
  function layersOf(folder: string): Layer[] {
    let layers = layersByFolder.get(folder);
    if (layers) return layers;
    layers = folder ? layersOf(folder.replace(/[^/]+\/$/, "")) : [];
    const file = join(dir, folder, ".gitignore");
    if (stat(file)?.isFile) {
      const rules = ignore({ ignorecase: false, allowRelativePaths: true }).add(Deno.readTextFileSync(file));
      layers = [{ folder, rules }, ...layers];
    }
    layersByFolder.set(folder, layers);
    return layers;
  }

  return (path, entry) => {
    if (entry.name === ".git") return false;
    for (const { folder, rules } of layersOf(path.slice(0, -entry.name.length))) {
      const { ignored, unignored } = rules.test(path.slice(folder.length) + (entry.isDirectory ? "/" : ""));
      if (ignored || unignored) return unignored;
    }
    return true;
  };
}
