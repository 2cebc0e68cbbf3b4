// Genie's side of install and uninstall, which only a command that names Genie loads.
import { abridge, count } from "../../base/text.ts";
import type { Content } from "../../project/content.ts";
import { installGenie } from "../../runtimes/genie/install.ts";
import type { GenieOptions, GenieReport } from "../../runtimes/genie/installation.ts";
import { uninstallGenie } from "../../runtimes/genie/uninstall.ts";
import { GENIE } from "../../runtimes/runtimes.ts";
import { changesText, type Row } from "./text.ts";
import { print, printWarning } from "../output.ts";

function show({ host, folder, uploaded, removed, kept, backup, warnings }: GenieReport, dryRun?: boolean): void {
  const rows: Row[] = [];
  if (backup) rows.push(["copied", `what was in the way to ${backup}`]);
  if (uploaded.length) rows.push(["uploaded", count(uploaded.length, "file")]);
  if (removed.length) rows.push(["removed", count(removed.length, "file")]);
  if (kept.length) rows.push(["kept", `${abridge(kept)}, which someone edited or added`]);
  print(changesText(`${GENIE.label}, in ${folder} on ${host}`, rows, dryRun));
  for (const warning of warnings) printWarning(warning);
}

export async function addGenie(content: Content, options: GenieOptions): Promise<void> {
  show(await installGenie(content, options), options.dryRun);
  if (!options.dryRun) print("\nNext: start a new chat in Agent mode, and type @helix");
}

export async function removeGenie(options: GenieOptions): Promise<void> {
  show(await uninstallGenie(options), options.dryRun);
}
