import { resolve } from "node:path";
import { HelixError } from "../../base/errors.ts";
import { shellWord } from "../../base/launcher.ts";
import { defaultRuntimes } from "../../runtimes/install/detect.ts";
import { install, installedRuntimes, type InstallOptions, uninstall } from "../../runtimes/install/install.ts";
import { exportMarketplace } from "../../runtimes/install/marketplace.ts";
import { projectSite, shownPath, type Site, userSite } from "../../runtimes/install/site.ts";
import { findRuntime, RUNTIMES } from "../../runtimes/runtimes.ts";
import type { Invocation } from "../invocation.ts";
import { chosen, type GenieFlags } from "./options.ts";
import { changesText, hookNotes, labelsOf, outcomeRows } from "./text.ts";
import { columns, print } from "../output.ts";

interface Options extends InstallOptions, GenieFlags {
  to?: string;
}

function siteOf(context: Invocation, { user }: Options): Site {
  return user ? userSite(Deno.env.toObject()) : projectSite(context.project());
}

function exportTo(context: Invocation, names: string[], to: string, options: Options): void {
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

/** Installs for the named runtimes, or those found. */
export async function add(context: Invocation, names: string[], options: Options): Promise<void> {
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
  if (genie) await (await import("./genie.ts")).addGenie(context.project().content, { ...options, env });
}

/** Uninstalls for the named runtimes, or all. */
export async function remove(context: Invocation, names: string[], options: Options): Promise<void> {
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
  if (genie) await (await import("./genie.ts")).removeGenie({ ...options, env: Deno.env.toObject() });
}
