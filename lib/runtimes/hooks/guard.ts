import { dirname, join } from "node:path";
import { HelixError } from "../../base/errors.ts";
import { stat } from "../../base/files.ts";
import { isWithin, realPath, relativePath } from "../../base/paths.ts";
import { FRAMING_MODES } from "../../principles/framing.ts";
import { findProjectLazily, locateProject, type Project, projectFrom } from "../../project/lookup.ts";
import { prose } from "../prose.ts";
import type { HookCall } from "./call.ts";
import { loadedMode, noteMode } from "./conversation.ts";
import { effectsOf } from "./effects.ts";

const GLOB = /[*?[{]/;

/** A path as the file system compares it. */
function folded(path: string): string {
  return Deno.build.os === "linux" ? path : path.normalize("NFC").toLowerCase();
}

/** A broken marker or link is for `doctor` to report, not the guard. */
function ignoreBroken(error: unknown): undefined {
  if (!(error instanceof HelixError)) throw error;
}

function unlessBroken<T>(look: () => T): T | undefined {
  try {
    return look();
  } catch (error) {
    return ignoreBroken(error);
  }
}

/** A mistake in the marker must not switch the guard off, so the default place is then the one to guard. */
function projectAround(folder: string): Promise<Project | undefined> {
  return findProjectLazily(folder).catch((error) =>
    ignoreBroken(error) ?? unlessBroken(() => projectFrom(locateProject(folder)))
  );
}

class Guard {
  readonly #projects = new Map<string, Project | undefined>();

  constructor(readonly call: HookCall) {}

  /** The HELIX project that holds a path, which need not exist. */
  async projectAt(path: string): Promise<Project | undefined> {
    let folder = path;
    while (dirname(folder) !== folder && !unlessBroken(() => stat(folder)?.isDirectory)) folder = dirname(folder);
    if (!this.#projects.has(folder)) this.#projects.set(folder, await projectAround(folder));
    const project = this.#projects.get(folder);
    return project?.active ? project : undefined;
  }

  /** The principles file that a change to this path would reach, if any, by its path in its project. */
  async principlesAt(path: string, isRemoval: boolean): Promise<string | undefined> {
    const real = folded(unlessBroken(() => realPath(path)) ?? path);
    // An agent may start above a project, or reach its principles through a link from outside.
    for (const place of [this.call.cwd, real]) {
      const project = await this.projectAt(place);
      for (const { principles } of project?.flows ?? []) {
        const named = join(project!.dir, principles);
        const file = folded(unlessBroken(() => realPath(named)) ?? named);
        if (file === real) return principles;
        if (!unlessBroken(() => stat(named))) continue;
        if (isRemoval && isWithin(real, file)) return principles;
        const top = this.#literalPart(real);
        if (top === real || !isWithin(top, file)) continue;
        const { globMatcher } = await import("../../base/glob.ts");
        const glob = relativePath(top, real);
        if (globMatcher(isRemoval ? [glob, `${glob}/**`] : [glob])(relativePath(top, file))) return principles;
      }
    }
  }

  /** The folder in which a glob starts, or the whole of a path that is none. */
  #literalPart(path: string): string {
    while (GLOB.test(path) && !unlessBroken(() => stat(path))) path = dirname(path);
    return path;
  }
}

/** Why a tool call must not run; "" when it may. Notes the mode that it loads. */
export async function denial(call: HookCall): Promise<string> {
  const guard = new Guard(call);
  const launched = call.env.HELIX_RUN || undefined;
  let loading: string | undefined;
  for (const effect of effectsOf(call)) {
    if (effect.kind === "load") loading = effect.mode;
    else if (effect.kind === "frame") {
      // A run that helix launched in another mode cannot make itself a frame run.
      const mode = [launched, loading ?? loadedMode(call)].find((mode) => mode && !FRAMING_MODES.includes(mode));
      if (mode && await guard.projectAt(call.cwd)) {
        return prose(mode === launched ? "deny-run.md" : "deny-mode.md", { mode });
      }
    } else {
      const path = await guard.principlesAt(effect.path, effect.kind === "remove");
      if (path) return prose("deny-write.md", { path });
    }
  }
  if (loading) noteMode(call, loading);
  return "";
}
