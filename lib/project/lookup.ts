// Finding a project and its flows. Nothing here loads the YAML parser until a marker needs it.
import { dirname, join, posix, resolve } from "node:path";
import { HelixError } from "../base/errors.ts";
import { readText, requireFolder, stat } from "../base/files.ts";
import { confine, isWithin, realPath, relativePath } from "../base/paths.ts";
import { unknownName } from "../base/suggest.ts";
import { lineFinder } from "../base/text.ts";
import { bundledContent, type Content, folderContent } from "./content.ts";
import type { Marker } from "./marker.ts";

/** The file that marks a project and configures helix. */
export const MARKER_FILE = ".helix.yml";

/** The bundled file that `init` copies as a new marker. It says nothing but the defaults. */
export const NEW_MARKER = "workflows/install/marker.yml";

/** Where documents live unless the marker says otherwise. */
export const DEFAULT_ROOT = "docs/helix";

/** One tree of documents. Paths are relative to the project, with `/` and no trailing slash. */
export interface Flow {
  id: string;
  root: string;
  principles: string;
}

export interface Project {
  /** The project's folder and the working directory, both real and absolute. */
  dir: string;
  cwd: string;
  /** The top of the git repository around it, if there is one. */
  gitRoot?: string;
  /** Whether it has a marker or `docs/helix/`. Otherwise `dir` is just the git root or working directory. */
  active: boolean;
  marker: Marker;
  flows: Flow[];
  content: Content;
}

/** A project with one of its flows chosen: what most commands work on. */
export interface Workspace extends Project {
  flow: Flow;
}

/** Codex's sandbox can leave an empty `.git` in /tmp, which must not make one project of everything there. */
function isGitRoot(folder: string): boolean {
  const git = stat(join(folder, ".git"));
  if (!git?.isDirectory) return Boolean(git);
  const isShared = (stat(folder)!.mode ?? 0) & 0o1000;
  return !isShared || Boolean(stat(join(folder, ".git/HEAD")));
}

/** The working directory and its parents, up to the git root if there is one. */
function searchPath(cwd: string): { folders: string[]; gitRoot?: string } {
  const folders: string[] = [];
  for (let folder = cwd;; folder = dirname(folder)) {
    folders.push(folder);
    if (isGitRoot(folder)) return { folders, gitRoot: folder };
    if (dirname(folder) === folder) return { folders };
  }
}

function readFlows(dir: string, marker: Marker, source: string): Flow[] {
  const refuse = (message: string, offset: number, help: string): never => {
    throw new HelixError(message, { path: MARKER_FILE, line: lineFinder(source)(offset), help });
  };
  const inside = (path: string): string => {
    const full = resolve(dir, path.replaceAll("\\", "/"));
    if (isWithin(dir, full)) return relativePath(dir, full) || ".";
    return refuse(`"${path}" is outside the project`, source.indexOf(path), "Give a path below the marker's folder");
  };
  const listed = marker.flows ?? marker.methodologies;
  const flows: Flow[] = [];
  for (
    const entry of listed?.length ? listed : [{ id: "helix", root: DEFAULT_ROOT, instance: null, principles: null }]
  ) {
    const id = entry.instance ?? entry.id;
    if (flows.some((flow) => flow.id === id)) {
      refuse(`Two flows are named "${id}"`, source.lastIndexOf(`: ${id}`), "Give each flow its own id");
    }
    const root = inside(entry.root);
    flows.push({ id, root, principles: inside(entry.principles ?? posix.join(root, "01-frame/principles.md")) });
  }
  return flows;
}

/** Where a project is, and its marker's text. */
interface Location extends Pick<Project, "dir" | "cwd" | "gitRoot" | "active"> {
  source: string;
}

/** Finds the project around a folder: the nearest marker, else `docs/helix/`, else the git root or the folder. */
export function locateProject(start: string): Location {
  const cwd = realPath(resolve(requireFolder(start)));
  const { folders, gitRoot } = searchPath(cwd);
  const marked = folders.find((folder) => stat(join(folder, MARKER_FILE)));
  const found = marked ?? folders.find((folder) => stat(join(folder, DEFAULT_ROOT))?.isDirectory);
  const dir = found ?? gitRoot ?? cwd;
  const source = (marked && readText(confine(dir, MARKER_FILE), MARKER_FILE)) ?? "";
  return { dir, cwd, gitRoot, active: found !== undefined, source };
}

const EMPTY_MARKER: Marker = { injection: "full", rules: {}, ignore: [], gates: [] };

/** The project at a location, given what its marker says. */
export function projectFrom({ source, ...place }: Location, marker = EMPTY_MARKER): Project {
  const { dir } = place;
  const content = marker.content ? folderContent(dir, marker.content.replace(/\/+$/, "")) : bundledContent;
  return { ...place, marker, flows: readFlows(dir, marker, source), content };
}

/** Whether a marker may change which principles are sent: it names a key for that, beyond the flow that `init` wrote. */
function bearsOnPrinciples(source: string): boolean {
  const rest = source.replace(/^flows:\n {2}- id: helix\n {4}root: docs\/helix\/\n(?=\n*(?:\w|$(?![^])))/m, "");
  return /flows|methodologies|defaults|injection|content/.test(rest);
}

/** `findProject` for delivering and guarding the principles. The marker's rules, ignores and gates may be left out. */
export async function findProjectLazily(start: string): Promise<Project> {
  const location = locateProject(start);
  if (!bearsOnPrinciples(location.source)) return projectFrom(location);
  return projectFrom(location, (await import("./marker.ts")).readMarker(location.source));
}

/** The flow with this name; or else the flows nearest the working directory, which from the top is all of them. */
export function flowsInScope(project: Project, name?: string): Flow[] {
  if (name !== undefined) {
    const named = project.flows.filter((flow) => flow.id === name);
    if (!named.length) throw unknownName("flow", name, project.flows.map((flow) => flow.id));
    return named;
  }
  if (project.cwd === project.dir) return project.flows;
  const rootOf = (flow: Flow): string => join(project.dir, flow.root);
  const holding = project.flows.filter((flow) => isWithin(rootOf(flow), project.cwd));
  if (holding.length) return [holding.reduce((a, b) => b.root.length > a.root.length ? b : a)];
  // In a package of a monorepo, the documents are beside the working directory rather than above it.
  for (let folder = project.cwd;; folder = dirname(folder)) {
    const near = project.flows.filter((flow) => isWithin(folder, rootOf(flow)));
    if (near.length) return near;
  }
}

/** Picks one flow: by name, by the working directory, or the marker's default. Throws when that leaves several. */
export function chooseFlow(project: Project, name?: string): Workspace {
  const flows = flowsInScope(project, name);
  const preferred = project.marker.defaults?.flow ?? project.marker.defaults?.methodology;
  const flow = flows.length === 1 ? flows[0] : flows.find(({ id }) => id === preferred);
  if (flow) return { ...project, flow };
  throw new HelixError(`This project has several flows: ${flows.map(({ id }) => id).join(", ")}`, {
    help: `Choose one with --flow, work inside its folder, or set "defaults: {flow: ${flows[0].id}}" in ${MARKER_FILE}`,
  });
}
