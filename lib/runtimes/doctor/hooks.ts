// Are the hooks in the runtime's settings, and are the settings such that it will run them?
import { join } from "node:path";
import { readRaw } from "../../base/files.ts";
import { member, parseSettings } from "../install/json_edit.ts";
import { BYTE_ORDER_MARK, entryIndex, type SettingsEntry } from "../install/settings.ts";
import type { Site } from "../install/site.ts";
import type { Runtime } from "../runtimes.ts";
import { attempt, type Check, fault, ok, warning } from "./check.ts";
import { locate, repair, type Subject } from "./subject.ts";

function checkSettings(subject: Subject, path: string, entries: SettingsEntry[]): Check[] {
  const { runtime, site } = subject;
  const [file, shown] = locate(site, path);
  const text = readRaw(file, shown) ?? "";
  const root = parseSettings(text, shown, { comments: entries.some(({ comments }) => comments) });
  const help = `Run ${repair(subject)}`;
  if (text.startsWith(BYTE_ORDER_MARK)) {
    return [fault(`${shown} starts with a byte order mark, for which Codex and Copilot skip a file's hooks`, help)];
  }
  const absent = entries.filter((entry) => entryIndex(root, entry) === -1).map(({ keys }) => keys.join("."));
  if (!absent.length) return [ok(`${shown} has helix's hooks`)];
  // Git does not carry this file, so every fresh clone lacks it.
  if (site.layout(runtime).hooks?.some((one) => one.path === path && one.personal)) {
    return [warning(`${shown} lacks helix's hooks, so none run when ${runtime.label} starts in a subfolder`, help)];
  }
  return [fault(`${shown} lacks helix's entries in ${absent.join(", ")}`, help)];
}

export function checkHooks(subject: Subject): Check[] {
  return [...subject.wanted.settings].flatMap(([path, entries]) =>
    attempt(() => checkSettings(subject, path, entries))
  );
}

/** Whether the runtime finds any hook, in a project below the top of its repository. `sites` have helix for it. */
export function checkHooksFound(runtime: Runtime, sites: Site[]): Check[] {
  const { dir, gitRoot = dir } = sites[0].project ?? {};
  if (!runtime.hooksAtGitRoot || sites.length > 1 || !gitRoot || gitRoot === dir) return [];
  if (runtime.project.hooks?.some(({ path }) => readRaw(join(gitRoot, path))?.includes(" hook start "))) return [];
  const message = `${runtime.label} reads hooks only at the top of the repository, so this project's are skipped`;
  return [warning(message, `Run "helix install ${runtime.id} --user"`)];
}

/** Whether any of the runtime's settings, with or without helix's hooks in them, turn all hooks off. */
export function checkHooksOn(runtime: Runtime, sites: Site[]): Check[] {
  return sites.flatMap((site) => (site.layout(runtime).hooks ?? []).map(({ path }) => locate(site, path)))
    .filter(([file, shown]) => member(parseSettings(readRaw(file, shown) ?? "", shown), "disableAllHooks")?.value)
    .map(([, shown]) => fault(`${shown} turns off all hooks`, 'Remove "disableAllHooks" from it'));
}
