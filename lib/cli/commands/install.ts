import { resolve } from "node:path";
import { Option } from "commander";
import { HelixError } from "../../base/errors.ts";
import { defaultRuntimes } from "../../runtimes/install/detect.ts";
import { install, installedRuntimes, type InstallOptions, uninstall } from "../../runtimes/install/install.ts";
import { exportMarketplace } from "../../runtimes/install/marketplace.ts";
import { projectSite, shownPath, type Site, userSite } from "../../runtimes/install/site.ts";
import { findRuntime, RUNTIMES } from "../../runtimes/runtimes.ts";
import { shellWord } from "../../base/launcher.ts";
import type { Context } from "../context.ts";
import { chosen, type GenieFlags, withGenieFlags, withRuntimes } from "../install_options.ts";
import { changesText, hookNotes, labelsOf, outcomeRows } from "../install_text.ts";
import { columns, print } from "../output.ts";

interface Options extends InstallOptions, GenieFlags {
  user?: boolean;
  to?: string;
}

function siteOf(context: Context, { user }: Options): Site {
  return user ? userSite(Deno.env.toObject()) : projectSite(context.project());
}

function exportTo(context: Context, names: string[], to: string, options: Options): void {
  if (names.length) throw new HelixError("--to writes one folder for all runtimes", { help: "Name no runtime" });
  const outcome = exportMarketplace(resolve(context.cwd, to), context.project().content, options);
  const { dir } = outcome.destination;
  print(changesText(`A plugin marketplace in ${dir}`, outcomeRows(outcome), options.dryRun));
  const commands = RUNTIMES.filter(({ addPlugin }) => addPlugin).map(({ label, program, addPlugin }) => [
    label,
    `${program} plugin marketplace add ${shellWord(dir)} && ${program} plugin ${addPlugin} helix@helix`,
  ]);
  if (!options.dryRun) print(`\nNext:\n${columns(commands, "  ")}`);
}

async function add(context: Context, names: string[], options: Options): Promise<void> {
  const { runtimes, genie } = chosen(names, options);
  if (options.to !== undefined) return exportTo(context, names, options.to, options);
  const env = Deno.env.toObject();
  if (runtimes.length || !genie) {
    const site = siteOf(context, options);
    const outcome = install(site, runtimes.length ? runtimes : defaultRuntimes(site, env), options);
    const installed = outcome.after.runtimes.map(findRuntime);
    const heading = `helix for ${labelsOf(installed)}, in ${site.dir}`;
    print(changesText(heading, outcomeRows(outcome, (path) => shownPath(site, path)), options.dryRun));
    if (outcome.kept.length) print("To replace your edits, pass --force: it keeps a backup.");
    if (!options.dryRun) hookNotes(site, installed, env).forEach((note) => print(note));
  }
  if (genie) await (await import("../install_genie.ts")).addGenie(context.project().content, { ...options, env });
}

async function remove(context: Context, names: string[], options: Options): Promise<void> {
  const { runtimes, genie } = chosen(names, options);
  if (runtimes.length || !genie) {
    const site = siteOf(context, options);
    const leaving = installedRuntimes(site).filter((runtime) => !names.length || runtimes.includes(runtime));
    if (leaving.length) {
      const rows = outcomeRows(uninstall(site, leaving, options), (path) => shownPath(site, path));
      print(changesText(`Removing helix for ${labelsOf(leaving)} from ${site.dir}`, rows, options.dryRun));
    } else {
      const elsewhere = options.user ? "" : " For your own home folder, pass --user.";
      print(`helix is not installed${names.length ? ` for ${labelsOf(runtimes)}` : ""} in ${site.dir}.${elsewhere}`);
    }
  }
  if (genie) await (await import("../install_genie.ts")).removeGenie({ ...options, env: Deno.env.toObject() });
}

export function register(context: Context): void {
  const adding = context.command("install", "Add or update the skill and hooks for coding agents", [
    "helix install                    the agents found on this machine",
    "helix install codex-cli --user   for all your projects",
    "helix install genie --shared     for a whole Databricks workspace",
    "helix install --to ../plugins    as a plugin marketplace",
  ])
    .option("--user", "install in your home folder, for all your projects")
    .addOption(new Option("--to <dir>", "write a plugin marketplace to this folder instead").conflicts("user"))
    .option("--dry-run", "only show what would change")
    .option("--force", "replace edited files, or a helix skill from elsewhere, after a backup");
  withGenieFlags(withRuntimes(adding, "those found, but never genie"))
    .action((names, options) => add(context, names, options));

  const removing = context.command("uninstall", "Take out what install added, and keep your documents", [
    "helix uninstall",
    "helix uninstall copilot-cli --user",
  ])
    .option("--user", "uninstall from your home folder")
    .option("--dry-run", "only show what would change")
    .option("--force", "remove edited files too, after a backup");
  withGenieFlags(withRuntimes(removing, "all but genie")).action((names, options) => remove(context, names, options));
}
