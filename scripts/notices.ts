import { join } from "node:path";
import { ROOT } from "./shell.ts";

/** The part of `deno info --json` that says which packages an entry point needs. */
interface ModuleGraph {
  modules: { npmPackage?: string }[];
  npmPackages: Record<string, { localPath: string; dependencies: string[] }>;
}

/** The licences of the packages that helix imports, which ask to be passed on and which minifying drops. */
export function thirdPartyNotices(): string {
  const { stdout } = new Deno.Command(Deno.execPath(), { args: ["info", "--json", "main.ts"], cwd: ROOT }).outputSync();
  const { modules, npmPackages }: ModuleGraph = JSON.parse(new TextDecoder().decode(stdout));
  const used = new Set(modules.flatMap(({ npmPackage }) => npmPackage ?? []));
  // A set's iterator also visits what is added along the way.
  for (const id of used) for (const dependency of npmPackages[id].dependencies) used.add(dependency);
  return [...used].sort().map((id) => {
    const { localPath } = npmPackages[id];
    const licence = [...Deno.readDirSync(localPath)].find(({ name }) => /^licen[cs]e/i.test(name));
    if (!licence) throw new Error(`Cannot find the licence of ${id} in ${localPath}`);
    return `==== ${id} ====\n\n${Deno.readTextFileSync(join(localPath, licence.name)).trim()}\n`;
  }).join("\n");
}
