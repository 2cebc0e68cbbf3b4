import { type GenieOptions, type GenieReport, Installation, MANIFEST } from "./installation.ts";
import { planChanges } from "./plan.ts";

/** Deletes what helix uploaded and no one has edited since. `force` deletes edited files too, after a backup. */
export async function uninstallGenie(options: GenieOptions): Promise<GenieReport> {
  const installation = await Installation.open(options);
  const { remove, contested } = await planChanges(installation, new Map());
  const forced = options.force ? contested : [];
  const removed = [...remove, ...forced].sort();
  const files = [...installation.objects].filter(([, kind]) => kind !== "DIRECTORY").map(([path]) => path);
  const kept = files.filter((path) => path !== MANIFEST && !removed.includes(path)).sort();
  const report = { ...installation.emptyReport(), removed, kept };
  if (options.dryRun || !installation.manifest) return report;
  report.backup = await installation.backUp(forced);
  // SKILL.md goes first, so that Genie stops loading the skill, and the manifest last, so that a rerun can finish.
  if (removed.includes("SKILL.md")) await installation.api.delete(installation.locate("SKILL.md"));
  await installation.remove(removed);
  await installation.remove([MANIFEST]);
  await installation.api.delete(installation.folder);
  return report;
}
