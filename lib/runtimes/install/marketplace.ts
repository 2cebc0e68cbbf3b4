import { HelixError } from "../../base/errors.ts";
import { stat } from "../../base/files.ts";
import { realPath } from "../../base/paths.ts";
import { VERSION } from "../../base/version.ts";
import type { Content } from "../../project/content.ts";
import { hookTable } from "../hooks/config.ts";
import { prose } from "../prose.ts";
import { skillFiles } from "../skill.ts";
import { type InstallOptions, type Outcome, synchronise } from "./install.ts";
import { planChanges } from "./plan.ts";
import { jsonFile, nothingWanted, type Wanted, wantSkill } from "./wanted.ts";

const INDEX = ".claude-plugin/marketplace.json";
const PLUGIN = "plugins/helix";

function marketplace(content: Content): Wanted {
  const wanted = nothingWanted();
  const about = { name: "helix", description: prose("description.md") };
  const maker = { name: "helix" };
  wantSkill(wanted, skillFiles(content), `${PLUGIN}/skills`, PLUGIN);
  wanted.claims.set(INDEX, INDEX);
  wanted.files
    .set(INDEX, jsonFile({ ...about, owner: maker, plugins: [{ ...about, source: `./${PLUGIN}` }] }))
    .set(`${PLUGIN}/.claude-plugin/plugin.json`, jsonFile({ ...about, version: VERSION, author: maker }))
    .set(`${PLUGIN}/hooks/hooks.json`, jsonFile({ hooks: hookTable({ origin: "plugin", dialect: "claude" }) }));
  return { ...wanted, runtimes: ["marketplace"] };
}

/** Writes or updates a folder that Claude Code, Codex and Copilot can each add as a plugin marketplace. */
export function exportMarketplace(folder: string, content: Content, options: InstallOptions = {}): Outcome {
  const destination = { dir: realPath(folder), manifest: ".helix/marketplace.json", bounds: [INDEX, PLUGIN] };
  if (stat(folder)?.isDirectory === false) {
    throw new HelixError("Cannot export: this is not a folder", { path: folder, help: "Name a folder, new or not" });
  }
  // There may be no folder to lock yet, and a dry run must not make one.
  if (options.dryRun) return { ...planChanges(destination, marketplace(content), options), restored: [] };
  Deno.mkdirSync(destination.dir, { recursive: true });
  return synchronise(destination, () => marketplace(content), options);
}
