import { Refusal } from "../../base/errors.ts";
import { readRaw } from "../../base/files.ts";
import { confine } from "../../base/paths.ts";
import { withLock, writeAtomic } from "../../base/write.ts";
import type { Workspace } from "../../project/project.ts";
import { FRAMING_MODES } from "../framing.ts";
import { resolvePrinciples } from "../resolve.ts";
import { startFromDefaults } from "./bootstrap.ts";
import { type Draft, readDraft } from "./draft.ts";
import { keepInForce } from "./list.ts";

/** What a change started from and came to. */
export interface Revision {
  before: Draft;
  after: Draft;
  /** Whether the project had no principles of its own until now. */
  created: boolean;
}

/** The project's file, or if it has no content the file that the defaults would make. */
export function openDraft(workspace: Workspace): { draft: Draft; saved: boolean } {
  const { dir, flow: { principles: path }, content } = workspace;
  const saved = resolvePrinciples(workspace).source === "project";
  const raw = readRaw(confine(dir, path), path);
  return { draft: saved ? readDraft(path, raw!) : startFromDefaults(content, path, raw), saved };
}

/**
 * Reads, changes and writes the principles in one step that no other writer can come between. Refuses inside a run
 * that helix launched in a mode that only reads them.
 */
export function revise(workspace: Workspace, change: (draft: Draft) => Draft): Revision {
  const mode = Deno.env.get("HELIX_RUN");
  if (mode && !FRAMING_MODES.includes(mode)) {
    throw new Refusal(`This run is in ${mode} mode, which reads the principles but never changes them`, {
      help: "Say what you would change, and hand that off to frame mode",
    });
  }
  return withLock(workspace.dir, () => {
    const { draft: before, saved } = openDraft(workspace);
    const after = keepInForce(change(before));
    if (!saved || after.raw !== before.raw) writeAtomic(confine(workspace.dir, after.path), after.raw, after.path);
    return { before, after, created: !saved };
  });
}
