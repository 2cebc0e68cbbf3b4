import { isAbsolute, join, resolve } from "node:path";
import { requireHome } from "../../base/home.ts";
import { isWithin, realPath, relativePath } from "../../base/paths.ts";
import { bundledContent, type Content } from "../../project/content.ts";
import type { Project } from "../../project/project.ts";
import { type Environment, type Layout, type Runtime, RUNTIMES } from "../runtimes.ts";

/** A folder that helix installs into. Its paths are relative to it, or absolute where a user's settings lead out. */
export interface Destination {
  /** Real and absolute. */
  dir: string;
  /** The path of its manifest. */
  manifest: string;
  /** The only files and folders that helix may own. With these, no link may lead out of `dir` either. */
  bounds?: string[];
}

/** A project or a user's home, as a place for runtimes to load helix from. */
export interface Site extends Destination {
  scope: "project" | "user";
  content: Content;
  /** Set at project scope. */
  project?: Project;
  /** A runtime's layout, with paths that belong to this site. */
  layout(runtime: Runtime): Layout;
}

/** The folder that the skill has in a skills folder. */
export function skillFolder(skills: string): string {
  return `${skills}/helix`;
}

export function projectSite(project: Project): Site {
  const bounds = RUNTIMES.flatMap((
    { project: { skills, rule, plugin } },
  ) => [...skills.map(skillFolder), rule, plugin]);
  return {
    scope: "project",
    dir: project.dir,
    manifest: ".helix/install.json",
    bounds: bounds.filter((path) => path !== undefined),
    content: project.content,
    project,
    layout: (runtime) => runtime.project,
  };
}

/** The absolute folder in which a runtime keeps a user's settings. */
export function userRoot({ userRoot: root }: Runtime, home: string, env: Environment): string {
  const moved = root.env && env[root.env];
  return moved ? resolve(moved, root.within ?? ".") : join(home, root.underHome);
}

function mapPaths(layout: Layout, place: (path: string) => string): Layout {
  return {
    skills: layout.skills.map(place),
    alsoReads: layout.alsoReads?.map(place),
    hooks: layout.hooks?.map((file) => ({ ...file, path: place(file.path) })),
    instructions: layout.instructions?.map(place),
    rule: layout.rule && place(layout.rule),
    plugin: layout.plugin && place(layout.plugin),
    readPermission: layout.readPermission && place(layout.readPermission),
  };
}

/** The site for all of a user's projects. Throws when there is no home folder. */
export function userSite(env: Environment): Site {
  const home = requireHome(env);
  const place = (runtime: Runtime, path: string): string => {
    if (path.startsWith("~/")) return path.slice(2);
    const full = join(userRoot(runtime, home, env), path);
    return isWithin(home, full) ? relativePath(home, full) : full.replaceAll("\\", "/");
  };
  return {
    scope: "user",
    dir: realPath(home),
    manifest: ".helix/install-user.json",
    content: bundledContent,
    layout: (runtime) => mapPaths(runtime.user, (path) => place(runtime, path)),
  };
}

/** One of a site's paths as a user would write it. */
export function shownPath({ scope }: Site, path: string): string {
  return scope === "user" && !isAbsolute(path) ? `~/${path}` : path;
}
