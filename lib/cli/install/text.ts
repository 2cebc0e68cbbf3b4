// What init, install and uninstall say about the files that they change.
import { homeFolder } from "../../base/home.ts";
import { realPath } from "../../base/paths.ts";
import { count } from "../../base/text.ts";
import { isOnPath, mayHideDdxState } from "../../runtimes/install/detect.ts";
import type { Edit } from "../../runtimes/install/draft.ts";
import type { Outcome } from "../../runtimes/install/install.ts";
import type { Site } from "../../runtimes/install/site.ts";
import type { Environment, Runtime } from "../../runtimes/runtimes.ts";
import { columns, style } from "../output.ts";

/** A verb, and what it was done to. */
export type Row = [string, string];

function verbOf(edits: Edit[]): string {
  if (edits.every(({ before }) => before === undefined)) return "created";
  return edits.every(({ after }) => after === undefined) ? "removed" : "updated";
}

/** One row for each changed file, or for all the files of one skill or plugin. `show` gives a path as users write it. */
export function outcomeRows({ backups, edits, restored, kept }: Outcome, show = (path: string) => path): Row[] {
  const groups = Map.groupBy(edits, ({ path }) => /^(?:.*?\/)?(?:skills|plugins)\/helix\//.exec(path)?.[0] ?? path);
  const changed = [...groups].map(([path, edits]): Row => [
    verbOf(edits),
    edits.length > 1 ? `${show(path)} (${count(edits.length, "file")})` : show(edits[0].path),
  ]);
  return [
    ...backups.map(({ path, to }): Row => ["moved", `${show(path)} to ${show(to)}`]),
    ...changed,
    ...restored.map((path): Row => ["restored", show(path)]),
    ...kept.map((path): Row => ["kept", `${show(path)}, which has your edits`]),
  ];
}

/** A heading and its rows. A dry run says that none of it happened. */
export function changesText(heading: string, rows: Row[], dryRun?: boolean): string {
  const painted = rows.map(([verb, what]) => [(verb === "kept" ? style.yellow : style.green)(verb), what]);
  const lines = [style.bold(heading), rows.length ? columns(painted, "  ") : "  Nothing to change."];
  return [...lines, ...dryRun ? ["This was a dry run: nothing was changed."] : []].join("\n");
}

/** What stands between an install and hooks that work as meant, a line for each. */
export function hookNotes(site: Site, runtimes: readonly Runtime[], env: Environment): string[] {
  const { dir, project } = site;
  const notes = runtimes.filter(({ approval }) => approval)
    .map(({ label, approval }) => `${label} skips hooks until you allow them: in it, ${approval}.`);
  if (runtimes.some(({ project }) => project.hooks) && !isOnPath("helix", env)) {
    notes.push('The hooks run "helix", which is not on PATH. They do nothing until it is.');
  }
  if (project && !project.active) {
    notes.push('This is no HELIX project yet, so the hooks do nothing: run "helix init".');
  }
  if (runtimes.some((runtime) => mayHideDdxState(runtime, site, env))) {
    notes.push('DDx now reads .ddx/, not any work items that it kept elsewhere. "helix uninstall ddx" undoes that.');
  }
  const home = homeFolder(env);
  if (project && home && realPath(home) === dir) {
    notes.push('This treats your home folder as one project. To serve all your projects, use "helix install --user".');
  }
  return notes;
}

/** "Claude Code, Codex CLI and DDx". */
export function labelsOf(runtimes: readonly { label: string }[]): string {
  return runtimes.map(({ label }) => label).join(", ").replace(/, (?!.*, )/, " and ");
}
