import { HelixError } from "../base/errors.ts";
import { isLitter, readText } from "../base/files.ts";
import { confine } from "../base/paths.ts";
import { type Change, diffSnapshots, snapshot } from "../base/snapshot.ts";
import { loadDocuments, type Loaded } from "../documents/load.ts";
import type { Workspace } from "../project/project.ts";
import { textOf } from "./format/steps.ts";
import { type History, readHistory } from "./repository.ts";
import type { Stage } from "./stage.ts";

/** One message from the user, and the agent's answer. */
export interface Exchange {
  prompt: string;
  /** The last thing that the agent said. */
  reply: string;
  /** The modes that it announced, in order. */
  modes: string[];
  loadedSkill: boolean;
  graded: boolean;
}

/** What a run left behind, however it was made. Checks see nothing else. */
export interface Outcome {
  workspace: Workspace;
  skills?: string;
  exchanges: Exchange[];
  /** Every file of the project, and how they differ from the start. */
  paths: string[];
  changes: Change[];
  /** A changed file's text at the start and now: empty where there is no file, undefined when it is not text. */
  versions(path: string): { before: string; after: string } | undefined;
  documents(): Loaded;
  history(): History;
}

/** Looks at a staged project as it is now. */
export function observe(
  { workspace, skills, files, before }: Stage,
  exchanges: Exchange[],
  history = (): History => readHistory(workspace.dir),
): Outcome {
  function versions(path: string): { before: string; after: string } | undefined {
    try {
      return { before: textOf(files.get(path) ?? "", path), after: readText(confine(workspace.dir, path), path) ?? "" };
    } catch (error) {
      if (!(error instanceof HelixError)) throw error;
    }
  }
  /** A byte order mark or other line ends are no change. */
  function isResaved({ path, kind }: Change): boolean {
    const texts = kind === "modified" ? versions(path) : undefined;
    return texts !== undefined && texts.before === texts.after;
  }
  const after = snapshot(workspace.dir);
  const changes = diffSnapshots(before, after)
    .filter((change) => !isLitter(change.path) && !isResaved(change));
  let loaded: Loaded | undefined;
  const documents = (): Loaded => loaded ??= loadDocuments(workspace);
  return { workspace, skills, exchanges, paths: [...after.keys()], changes, versions, documents, history };
}

/** The exchanges that checks judge. Earlier ones only set the scene. */
export function gradedExchanges({ exchanges }: Outcome): Exchange[] {
  return exchanges.filter(({ graded }) => graded);
}
