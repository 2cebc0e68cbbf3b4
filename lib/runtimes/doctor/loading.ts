// Will the runtime load the skill? The rules are those of the strictest runtime, since they share folders.
import * as v from "valibot";
import { readRaw, stat, walk } from "../../base/files.ts";
import { realPath, relativePath } from "../../base/paths.ts";
import { normalise } from "../../base/text.ts";
import { readYaml } from "../../base/yaml.ts";
import { splitFrontmatter } from "../../documents/frontmatter.ts";
import { fingerprint } from "../install/manifest.ts";
import { BYTE_ORDER_MARK } from "../install/settings.ts";
import { type Site, skillFolder } from "../install/site.ts";
import type { Runtime } from "../runtimes.ts";
import { type Check, fault, ok, warning } from "./check.ts";
import { locate, repair, type Subject } from "./subject.ts";

const DESCRIPTION_LIMIT = 1024;
/** Codex loads a skill by reading it in the shell, which cuts longer output. */
const SKILL_BYTES = 40_000;

const header = v.object({ name: v.string(), description: v.string() });

/** Why some runtime would skip or cut a `SKILL.md` with this text. Throws when its frontmatter is invalid. */
function flawIn(raw: string, path: string): string | undefined {
  if (raw.startsWith(BYTE_ORDER_MARK)) return "starts with a byte order mark, for which Codex may skip it";
  const { frontmatter } = splitFrontmatter(normalise(raw));
  if (frontmatter === undefined) return "has no frontmatter, so Codex skips it";
  const { name, description } = readYaml(frontmatter, { path, firstLine: 2 }, header);
  if (name !== "helix") return `names the skill "${name}", not "helix"`;
  if (description.length > DESCRIPTION_LIMIT) {
    return `has a description of ${description.length} characters, and Copilot skips any over ${DESCRIPTION_LIMIT}`;
  }
  if (new TextEncoder().encode(raw).length > SKILL_BYTES) return `is over ${SKILL_BYTES / 1000} KB, so Codex cuts it`;
}

export function checkLoading(subject: Subject): Check[] {
  const { runtime, site } = subject;
  return site.layout(runtime).skills.map(skillFolder).flatMap((folder) => {
    const [file, shown] = locate(site, `${folder}/SKILL.md`);
    const raw = readRaw(file, shown);
    if (raw === undefined) return [];
    const isLink = stat(file, { follow: false })?.isSymlink;
    const flaw = isLink ? "is a link, which Codex does not follow" : flawIn(raw, shown);
    if (flaw) return [fault(`${shown} ${flaw}`, `Correct that, or delete the file and run ${repair(subject)}`)];
    const nested = walk(locate(site, folder)[0]).find((path) => path.endsWith("/SKILL.md"));
    if (!nested) return [ok(`${shown} follows the rules for loading a skill`)];
    return [warning(`Codex loads ${locate(site, `${folder}/${nested}`)[1]} as another skill`, "Rename or remove it")];
  });
}

/** The ways up from a site to each folder that runtimes search for skills: its own, and those up to the git root. */
function waysUp({ dir, project }: Site): string[] {
  const depth = relativePath(dir, project?.gitRoot ?? dir).split("/").filter((name) => name === "..").length;
  return Array.from({ length: depth + 1 }, (_, steps) => "../".repeat(steps));
}

/** Whether a second `helix` skill, in any folder that the runtime reads, gets in the way. */
export function checkDuplicates(runtime: Runtime, sites: Site[]): Check[] {
  const copies = new Map<string, { shown: string; print: string }>();
  for (const site of sites) {
    const { skills, alsoReads = [] } = site.layout(runtime);
    for (const folder of waysUp(site).flatMap((up) => [...skills, ...alsoReads].map((one) => up + skillFolder(one)))) {
      const text = readRaw(...locate(site, `${folder}/SKILL.md`));
      const [dir, shown] = locate(site, folder);
      if (text !== undefined) copies.set(realPath(dir), { shown, print: fingerprint(text) });
    }
  }
  const places = [...copies.values()].map(({ shown }) => shown).join(" and ");
  const help = 'Keep one. "helix uninstall" removes a copy that helix made, and with --user, one in your home folder';
  if (copies.size > 1 && runtime.confusedByDuplicates) {
    return [fault(`There is a helix skill in ${places}, so typing ${runtime.invocation} loads none`, help)];
  }
  if (new Set([...copies.values()].map(({ print }) => print)).size < 2) return [];
  return [warning(`The helix skills in ${places} differ, and only one is loaded`, help)];
}
