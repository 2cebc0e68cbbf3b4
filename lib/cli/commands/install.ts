import { Option } from "commander";
import type { Context } from "../context.ts";
import { withGenieFlags, withRuntimes } from "../install/options.ts";
import { add, remove } from "../install/run.ts";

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
