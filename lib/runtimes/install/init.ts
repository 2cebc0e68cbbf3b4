import { posix, resolve } from "node:path";
import { HelixError } from "../../base/errors.ts";
import { readRaw, readText, stat } from "../../base/files.ts";
import { confine, relativePath } from "../../base/paths.ts";
import { withLock, writeWithin } from "../../base/write.ts";
import { findPlaceholders } from "../../documents/placeholders.ts";
import { hasContent, readPrinciplesText } from "../../principles/resolve.ts";
import { bundledContent } from "../../project/content.ts";
import { MARKER_FILE, NEW_MARKER } from "../../project/lookup.ts";
import type { Project, Workspace } from "../../project/project.ts";
import { withPrinciplesPath } from "./marker_edit.ts";

/** Where spec-kit keeps its constitution. */
export const CONSTITUTION = ".specify/memory/constitution.md";

/** A file that makes a folder a HELIX project. */
export interface ProjectFile {
  path: string;
  text: string;
  isNew: boolean;
}

/** The project as it will be, and the files that make it so. */
export interface Setup {
  project: Project;
  files: ProjectFile[];
}

/** Whether the project has a filled-in spec-kit constitution, and no principles file that it would displace. */
export function hasUnusedConstitution({ dir, flows }: Project): boolean {
  if (flows.length > 1 || stat(resolve(dir, flows[0].principles))) return false;
  try {
    const found = readPrinciplesText("project", CONSTITUTION, readText(confine(dir, CONSTITUTION)) ?? "");
    return hasContent(found) && !findPlaceholders(found.markdown.prose).some(({ text }) => text.includes("PRINCIPLE"));
  } catch (error) {
    // Another tool's file that helix could not use is not worth offering, and no reason to stop.
    if (error instanceof HelixError) return false;
    throw error;
  }
}

function markerText({ dir }: Project): ProjectFile {
  const text = readRaw(confine(dir, MARKER_FILE), MARKER_FILE);
  return { path: MARKER_FILE, text: text ?? bundledContent.read(NEW_MARKER), isNew: text === undefined };
}

/** Git keeps no empty folder, and a clone without its document root would not verify. */
function keepFiles({ dir, flows }: Project): ProjectFile[] {
  const isEmpty = (root: string): boolean => {
    const info = stat(resolve(dir, root));
    if (!info || info.isDirectory) return !info || ![...Deno.readDirSync(resolve(dir, root))].length;
    throw new HelixError("Cannot keep documents here: this is not a folder", { path: root, help: "Move it away" });
  };
  const paths = flows.filter(({ root }) => isEmpty(root)).map(({ root }) => posix.join(root, ".gitkeep"));
  for (const path of paths) confine(dir, path);
  return paths.map((path) => ({ path, text: "", isNew: true }));
}

/** What a project still lacks. Nothing is written. */
export function planSetup(project: Project): Setup {
  return { project, files: [markerText(project), ...keepFiles(project)].filter(({ isNew }) => isNew) };
}

/** Like `planSetup`, and makes an existing file, given by its absolute path, the flow's principles. */
export function planSetupWith(workspace: Workspace, file: string): Setup {
  const { dir, flow, flows } = workspace;
  const path = relativePath(dir, confine(dir, file));
  if (readText(file, path) === undefined) {
    throw new HelixError("No such file", { path, help: 'Check the path, or write new principles with "helix frame"' });
  }
  if (path === flow.principles) return planSetup(workspace);
  const marker = markerText(workspace);
  return {
    project: { ...workspace, flows: flows.map((one) => one === flow ? { ...one, principles: path } : one) },
    files: [{ ...marker, text: withPrinciplesPath(marker.text, flows.indexOf(flow), path) }, ...keepFiles(workspace)],
  };
}

/** Writes the files of a plan. */
export function applySetup({ project: { dir }, files }: Setup): void {
  withLock(dir, () => files.forEach(({ path, text }) => writeWithin(dir, path, text)));
}
