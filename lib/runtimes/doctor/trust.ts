// Has the user let the runtime run the hooks? Only its own record of that is read, and never written.
import { join } from "node:path";
import { readRaw, readText } from "../../base/files.ts";
import { homeFolder } from "../../base/home.ts";
import { isWithin, realPath } from "../../base/paths.ts";
import { member, parseSettings } from "../install/json_edit.ts";
import { entryIndex } from "../install/settings.ts";
import { userRoot } from "../install/site.ts";
import { type Check, ok, warning } from "./check.ts";
import { locate, type Subject } from "./subject.ts";

/** The body of the TOML table whose header ends in this quoted key, as Codex writes its own. */
function tableOf(toml: string, table: string, key: string): string {
  const headers = [JSON.stringify(key), `'${key}'`].map((quoted) => `[${table}.${quoted}]`);
  return toml.split(/^[ \t]*(?=\[)/m).find((part) => headers.some((header) => part.startsWith(header))) ?? "";
}

function codex({ runtime, site, wanted }: Subject, root: string): Check {
  const config = readText(join(root, "config.toml")) ?? "";
  const help = `In ${runtime.label}, ${runtime.approval}`;
  const isTrusted = (dir?: string): boolean =>
    !!dir && /^\s*trust_level\s*=\s*["']trusted/m.test(tableOf(config, "projects", dir));
  if (site.project && !isTrusted(site.dir) && !isTrusted(site.project.gitRoot)) {
    return warning("This folder is not trusted yet, so its hooks are skipped", help);
  }
  const isApproved = [...wanted.settings].every(([path, entries]) => {
    const [file, shown] = locate(site, path);
    const settings = parseSettings(readRaw(file, shown) ?? "", shown);
    return entries.every((entry) => {
      const event = entry.keys[1].replace(/\B[A-Z]/g, "_$&").toLowerCase();
      const state = tableOf(config, "hooks.state", `${file}:${event}:${entryIndex(settings, entry)}:0`);
      return /^\s*trusted_hash\s*=/m.test(state) && !/^\s*enabled\s*=\s*false/m.test(state);
    });
  });
  if (isApproved) return ok("Each hook has an approval on record");
  return warning("Not every hook is approved and on, and the others are skipped", help);
}

function copilot({ runtime, site, env }: Subject, root: string): Check | undefined {
  if (!site.project) return undefined;
  const file = join(root, "config.json");
  const folders = member(parseSettings(readRaw(file) ?? "", file), "trustedFolders")?.children ?? [];
  const isTrusted = folders.some(({ value }) => typeof value === "string" && isWithin(realPath(value), site.dir));
  if (isTrusted || env.COPILOT_ALLOW_ALL === "true") return ok("This folder is trusted");
  const help = `Start ${runtime.label} here and trust the folder for later sessions`;
  return warning("This folder is not trusted yet, so its hooks are skipped", help);
}

const READERS: Record<string, (subject: Subject, root: string) => Check | undefined> = {
  "codex-cli": codex,
  "copilot-cli": copilot,
};

export function checkTrust(subject: Subject): Check[] {
  const { runtime, env } = subject;
  const home = homeFolder(env);
  const check = home && READERS[runtime.id]?.(subject, userRoot(runtime, home, env));
  return check ? [check] : [];
}
