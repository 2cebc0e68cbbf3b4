import { posix } from "node:path";
import { describeError, Refusal } from "../../base/errors.ts";
import { sha256 } from "../../base/hash.ts";
import type { Content } from "../../project/content.ts";
import { eachInParallel } from "./api.ts";
import { genieFiles } from "./bundle.ts";
import { ApiError } from "./connection.ts";
import { type GenieOptions, type GenieReport, Installation, MANIFEST, manifestText } from "./installation.ts";
import { planChanges } from "./plan.ts";

const ENTRY = "SKILL.md";

/** A notebook or folder cannot be backed up as a file, so not even `--force` replaces one. */
function refuseObstacles(installation: Installation, paths: string[]): void {
  const obstacle = paths.find((path) => (installation.objects.get(path) ?? "FILE") !== "FILE");
  if (!obstacle) return;
  throw new Refusal("Something other than a file is in the way", {
    path: installation.locate(obstacle),
    help: "Move it away and run this again",
  });
}

/**
 * The manifest goes first and names both the old and the new content, so that after an interruption every file is
 * still known as helix's own. SKILL.md goes last, so that Genie never loads a skill whose references are missing.
 */
async function apply(installation: Installation, files: Map<string, string>, report: GenieReport): Promise<void> {
  const { api } = installation;
  const finished = new Map([...files].map(([path, text]) => [path, [sha256(text)]]));
  const underway = new Map(finished);
  for (const path of [...report.uploaded, ...report.removed].filter((path) => installation.isUntouched(path))) {
    underway.set(path, [installation.hashOf(path)!, ...finished.get(path) ?? []]);
  }
  let recorded = installation.hashOf(MANIFEST);
  const record = async (text: string): Promise<void> => {
    if (sha256(text) !== recorded) await api.upload(installation.locate(MANIFEST), text);
    recorded = sha256(text);
  };
  const upload = (path: string): Promise<void> => api.upload(installation.locate(path), files.get(path)!);

  await api.makeFoldersFor(report.uploaded.map((path) => installation.locate(path)));
  await record(manifestText(underway));
  await eachInParallel(report.uploaded.filter((path) => path !== ENTRY), upload);
  if (report.uploaded.includes(ENTRY)) await upload(ENTRY);
  await installation.remove(report.removed);
  await record(manifestText(finished));
}

/** Lets everyone read the skill. Never grants on `.assistant` itself, which can hold credentials. */
async function share({ api, folder }: Installation): Promise<string[]> {
  try {
    for (const path of [posix.dirname(folder), folder]) if (!await api.isPublic(path)) await api.makePublic(path);
    return [];
  } catch (error) {
    if (!(error instanceof ApiError && error.status === 403)) throw error;
    return [`${describeError(error)}. Ask an admin to give the group "users" Can View on ${posix.dirname(folder)}`];
  }
}

/** Brings a workspace's copy of the skill up to date. Every upload is read back, and a rerun finishes a broken run. */
export async function installGenie(content: Content, options: GenieOptions): Promise<GenieReport> {
  const installation = await Installation.open(options);
  const files = genieFiles(content, installation.folder);
  refuseObstacles(installation, [MANIFEST, ...files.keys()]);
  const { upload, remove, contested, unchanged } = await planChanges(installation, files);
  if (!installation.manifest && contested.includes(ENTRY) && !options.force) {
    throw new Refusal("A skill named helix is already here, and helix did not install it", {
      path: installation.folder,
      help: "Pass --force to back it up and replace it",
    });
  }
  const forced = options.force ? contested : [];
  const report: GenieReport = {
    ...installation.emptyReport(),
    uploaded: [...upload, ...forced.filter((path) => files.has(path))].sort(),
    removed: [...remove, ...forced.filter((path) => !files.has(path))].sort(),
    kept: options.force ? [] : contested,
    unchanged: unchanged.length,
  };
  if (options.dryRun) return report;
  report.backup = await installation.backUp(forced);
  await apply(installation, files, report);
  if (options.shared) report.warnings = await share(installation);
  return report;
}
