import { dirname, join } from "node:path";
import { HelixError, systemReason } from "../base/errors.ts";
import { confine, realPath } from "../base/paths.ts";
import { type Snapshot, snapshot } from "../base/snapshot.ts";
import { loadGraph } from "../graph/graph.ts";
import { reviewPatch, writeReview } from "../graph/stamp.ts";
import type { Content } from "../project/content.ts";
import { type Marker, MARKER_FILE } from "../project/marker.ts";
import { chooseFlow, DEFAULT_ROOT, findProject, type Workspace } from "../project/project.ts";
import { installInProject } from "../runtimes/install/install.ts";
import { findRuntime } from "../runtimes/runtimes.ts";
import { inScenario } from "./format/scenario.ts";
import type { Files } from "./format/sources.ts";
import { filesAfter, type FileStep, textOf } from "./format/steps.ts";
import { createRepository } from "./repository.ts";

/** Where a staged project keeps content other than the bundled. */
export const CONTENT_FOLDER = "tools/helix";

const MARKER = `helix_version: 2\nflows:\n  - {id: helix, root: ${DEFAULT_ROOT}/}\n`;

/** One time for all stamps, so that staging twice gives the same files. */
const STAMPED_AT = new Date("2027-01-01T00:00:00Z");

/** The state in which a project starts. A `Scenario` is one. */
export interface StartingState {
  /** The file that describes it, for errors. */
  path?: string;
  /** The files of the first commit. A marker is added unless they have one. */
  start: Files;
  /** Whether their documents count as reviewed. */
  stamp?: boolean;
  /** Changes in the worktree on top of that commit. */
  uncommitted?: readonly FileStep[];
  /** With `git` among these, the repository gets a remote and a pre-push gate. */
  needs?: readonly string[];
}

export interface StageOptions {
  /** The runtime to install helix for. */
  runtime?: string;
  /** A methodology and skill to copy in as the project's `content:`, and so to install instead of the bundled ones. */
  content?: Content;
  injection?: Marker["injection"];
  /** With `false` there is no repository, and so no need of git. */
  git?: boolean;
}

/** A throwaway project, as it was before any agent worked in it. */
export interface Stage {
  /** Its settings are read once, so that no agent can change how it is judged. */
  workspace: Workspace;
  /** The folder that the runtime loads skills from, if one was installed. */
  skills?: string;
  files: Files;
  before: Snapshot;
}

/** Takes a folder from one set of files to another, without leaving it. */
export function rewriteFiles(dir: string, from: Files, to: Files): void {
  for (const path of from.keys()) if (!to.has(path)) Deno.removeSync(confine(dir, path));
  for (const [path, data] of to) {
    if (from.get(path) === data) continue;
    const file = confine(dir, path);
    try {
      Deno.mkdirSync(dirname(file), { recursive: true });
      Deno.writeFileSync(file, typeof data === "string" ? new TextEncoder().encode(data) : data);
    } catch (error) {
      throw new HelixError(`Cannot stage ${path}: ${systemReason(error)}`, { help: "Check the scenario's paths" });
    }
  }
}

/** Every file of a methodology and its skill. */
export function contentFiles(content: Content): Map<string, string> {
  return new Map(["workflows", "skills"].flatMap(content.list).map((path) => [path, content.read(path)]));
}

function startingFiles(start: Files, { content, injection }: StageOptions): Files {
  const files = new Map(start);
  let marker = textOf(start.get(MARKER_FILE) ?? MARKER, MARKER_FILE).trimEnd();
  for (const [key, value] of Object.entries({ content: content && CONTENT_FOLDER, injection })) {
    if (value) marker = `${marker.replace(new RegExp(`^${key}:.*$`, "m"), "")}\n${key}: ${value}`;
  }
  files.set(MARKER_FILE, `${marker}\n`);
  for (const [path, text] of content ? contentFiles(content) : []) files.set(`${CONTENT_FOLDER}/${path}`, text);
  return files;
}

function stampAll(workspace: Workspace): void {
  const graph = loadGraph(workspace);
  for (const node of graph.nodes.values()) {
    const patch = reviewPatch(graph, node, STAMPED_AT);
    if (patch) writeReview(workspace, node, patch);
  }
}

/** Sets a project up in an empty folder. */
export function stageProject(folder: string, state: StartingState, options: StageOptions = {}): Stage {
  const dir = realPath(folder);
  const { runtime, git = true } = options;
  const workspace = inScenario(state, "the starting project", () => {
    rewriteFiles(dir, new Map(), startingFiles(state.start, options));
    return { ...chooseFlow(findProject(dir)), gitRoot: git ? dir : undefined };
  });
  Deno.mkdirSync(confine(dir, workspace.flow.root), { recursive: true });
  if (state.stamp) stampAll(workspace);
  if (runtime) installInProject(dir, [runtime], workspace.content);
  if (git) createRepository(dir, state.needs?.includes("git") ?? false);

  const start = snapshot(dir);
  const committed: Files = new Map([...start.keys()].map((path) => [path, Deno.readFileSync(join(dir, path))]));
  const files = filesAfter(state.uncommitted ?? [], committed);
  rewriteFiles(dir, committed, files);
  const before = state.uncommitted?.length ? snapshot(dir) : start;
  return { workspace, skills: runtime && findRuntime(runtime).project.skills[0], files, before };
}

/** Runs work in a temporary folder, which is removed afterwards. */
export async function inScratchFolder<T>(work: (dir: string) => T | Promise<T>): Promise<T> {
  const dir = Deno.makeTempDirSync({ prefix: "helix-scenario-" });
  try {
    return await work(dir);
  } finally {
    Deno.removeSync(dir, { recursive: true });
  }
}

/** Runs work on a project staged in a temporary folder, which is removed afterwards. */
export function withStage<T>(
  state: StartingState,
  options: StageOptions,
  work: (stage: Stage) => T | Promise<T>,
): Promise<T> {
  return inScratchFolder((dir) => work(stageProject(dir, state, options)));
}
