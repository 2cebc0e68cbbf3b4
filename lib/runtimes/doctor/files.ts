// Are helix's own files, and its lines in the user's instructions, there and current?
import { posix } from "node:path";
import { readRaw } from "../../base/files.ts";
import { abridge, count } from "../../base/text.ts";
import { findBlock } from "../install/block.ts";
import { Disk } from "../install/disk.ts";
import { Draft } from "../install/draft.ts";
import { blockPrint, fingerprint, readManifest } from "../install/manifest.ts";
import { shownPath } from "../install/site.ts";
import { type Check, fault, ok, warning } from "./check.ts";
import { locate, repair, type Subject } from "./subject.ts";

type State = "current" | "missing" | "outdated" | "edited";

function stateOf(found: string | undefined, wanted: string, recorded?: string, printOf = fingerprint): State {
  if (found === undefined) return "missing";
  const print = printOf(found);
  if (print === printOf(wanted)) return "current";
  return print === recorded ? "outdated" : "edited";
}

export function checkFiles(subject: Subject): Check[] {
  const { site, wanted } = subject;
  const manifest = readManifest(site);
  const draft = new Draft(new Disk(site));
  const paths: Record<State, string[]> = { current: [], missing: [], outdated: [], edited: [] };
  for (const [path, text] of wanted.files) {
    paths[stateOf(draft.whole(path).before, text, manifest?.files[path])].push(shownPath(site, path));
  }
  for (const [path, lines] of wanted.blocks) {
    const text = draft.shared(path).before ?? "";
    const block = findBlock(text, path);
    const state = stateOf(block && text.slice(block.start, block.end), lines, manifest?.blocks[path]?.hash, blockPrint);
    paths[state].push(`helix's lines in ${shownPath(site, path)}`);
  }
  const { current, missing, outdated, edited } = paths;
  const checks = [
    missing.length && fault(`Missing: ${abridge(missing, 3)}`, `Run ${repair(subject)}`),
    outdated.length && warning(`Out of date: ${abridge(outdated, 3)}`, `Run ${repair(subject)}`),
    edited.length && warning(
      `Edited, so no longer updated: ${abridge(edited, 3)}`,
      `To replace the edits after a backup, run ${repair(subject, "--force")}`,
    ),
  ].filter((check) => check !== 0);
  return checks.length ? checks : [ok(`${count(current.length, "file")} from helix, all current`)];
}

/** Whether the runtime reads its instruction file, and as far as helix's lines. */
export function checkInstructions({ runtime, site }: Subject): Check[] {
  const limit = runtime.instructionBytes ?? Infinity;
  return (site.layout(runtime).instructions ?? []).flatMap((path) => {
    const override = posix.join(posix.dirname(path), runtime.instructionOverride ?? posix.basename(path));
    const isHidden = override !== path && !!readRaw(...locate(site, override))?.trim();
    const [file, shown] = locate(site, isHidden ? override : path);
    const text = readRaw(file, shown) ?? "";
    if (isHidden && !findBlock(text, shown)) {
      const message = `${runtime.label} reads ${shown} in place of ${shownPath(site, path)}, which has helix's lines`;
      return [warning(message, "Copy them there, with their two markers")];
    }
    if (new TextEncoder().encode(text.slice(0, findBlock(text, shown)?.end ?? 0)).length <= limit) return [];
    const message = `${runtime.label} reads only the first ${
      limit / 1024
    } KiB of ${shown}, and helix's lines are later`;
    return [warning(message, "Move them, with their two markers, to the top")];
  });
}
