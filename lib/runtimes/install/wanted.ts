import { isAbsolute, posix } from "node:path";
import { VERSION } from "../../base/version.ts";
import { hookEntries, hookTable } from "../hooks/config.ts";
import { prose } from "../prose.ts";
import type { HookFile, Runtime } from "../runtimes.ts";
import { skillFiles } from "../skill.ts";
import { markBlock } from "./block.ts";
import type { SettingsEntry } from "./settings.ts";
import { type Site, skillFolder } from "./site.ts";

/** What a destination should hold, by path. */
export interface Wanted {
  runtimes: string[];
  files: Map<string, string>;
  settings: Map<string, SettingsEntry[]>;
  blocks: Map<string, string>;
  /** Paths that helix takes as a whole, each with the file that shows whose they are. */
  claims: Map<string, string>;
}

export function nothingWanted(): Wanted {
  return { runtimes: [], files: new Map(), settings: new Map(), blocks: new Map(), claims: new Map() };
}

/** A value as the text of a JSON file. */
export function jsonFile(value: object): string {
  return JSON.stringify(value, null, 2) + "\n";
}

/** Wants a copy of the skill in a skills folder, and claims that copy or else the `plugin` folder that holds it. */
export function wantSkill(wanted: Wanted, skill: Map<string, string>, skills: string, plugin?: string): void {
  const folder = skillFolder(skills);
  wanted.claims.set(plugin ?? folder, `${folder}/SKILL.md`);
  for (const [path, text] of skill) wanted.files.set(`${folder}/${path}`, text);
}

function wantEntries({ settings }: Wanted, path: string, entries: SettingsEntry[]): void {
  const others = (settings.get(path) ?? []).filter(({ id }) => !entries.some((entry) => entry.id === id));
  settings.set(path, [...others, ...entries]);
}

/** helix's hooks as entries of a settings file. */
function hookSettings(file: HookFile): SettingsEntry[] {
  const comments = file.dialect === "gemini";
  return hookEntries(file).map(({ name, command, value }) => ({ keys: ["hooks", name], id: command, value, comments }));
}

function wantHooks(wanted: Wanted, file: HookFile): void {
  const { path, dialect, personal } = file;
  // Copilot reads a folder of such files, so this one need not be shared.
  if (dialect === "copilot") wanted.files.set(path, jsonFile({ version: 1, hooks: hookTable(file) }));
  else wantEntries(wanted, path, hookSettings(file));
  const ignore = `${posix.dirname(path)}/.gitignore`;
  if (personal) wanted.blocks.set(ignore, markBlock(ignore, `/${posix.basename(path)}`));
}

/** Says when to use the skill and where the principles are. It never quotes them, so it cannot go out of date. */
function pointer({ project }: Site): string {
  if (!project) return prose("pointer-user.md");
  const quoted = (paths: string[]): string => paths.map((path) => `\`${path.replace(/[`\r\n]/g, "?")}\``).join(", ");
  const documents = prose("pointer.md", { roots: quoted(project.flows.map(({ root }) => `${root}/`)) });
  if (project.marker.injection === "none") return documents;
  const files = quoted([...new Set(project.flows.map(({ principles }) => principles))]);
  return `${documents}\n\n${prose("pointer-principles.md", { files })}`;
}

function wantRuntime(wanted: Wanted, site: Site, runtime: Runtime, skill: Map<string, string>): void {
  const { skills, hooks = [], instructions = [], rule, plugin, readPermission } = site.layout(runtime);
  wanted.runtimes.push(runtime.id);
  for (const folder of skills) wantSkill(wanted, skill, folder);
  for (const file of hooks) wantHooks(wanted, file);
  for (const path of instructions) wanted.blocks.set(path, markBlock(path, pointer(site)));
  if (rule) wanted.files.set(rule, `${pointer(site)}\n`);
  if (plugin) {
    wantSkill(wanted, skill, `${plugin}/skills`, plugin);
    const about = { version: VERSION, description: prose("description.md") };
    wanted.files.set(`${plugin}/package.yaml`, `${prose("ddx-package.yaml", about)}\n`);
  }
  if (readPermission) {
    // In Claude Code's rules, an absolute path starts with two slashes.
    const id = `Read(${isAbsolute(skills[0]) ? "/" : "~/"}${skillFolder(skills[0])}/**)`;
    wantEntries(wanted, readPermission, [{ keys: ["permissions", "allow"], id, value: id }]);
  }
}

/** Everything that these runtimes need at a site. What two of them share is wanted once. */
export function wantedFor(site: Site, runtimes: readonly Runtime[]): Wanted {
  const wanted = nothingWanted();
  if (!runtimes.length) return wanted;
  const skill = skillFiles(site.content);
  for (const runtime of runtimes) wantRuntime(wanted, site, runtime, skill);
  return wanted;
}
