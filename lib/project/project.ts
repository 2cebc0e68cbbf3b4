import { bundledContent } from "./content.ts";
import { locateProject, NEW_MARKER, type Project, projectFrom } from "./lookup.ts";
import { readMarker } from "./marker.ts";

export { chooseFlow, DEFAULT_ROOT, type Flow, flowsInScope, type Project, type Workspace } from "./lookup.ts";

/** The project around a folder, with its marker read. */
export function findProject(start: string): Project {
  const location = locateProject(start);
  // Most markers say nothing but the defaults, and parsing is a noticeable part of a short command's time.
  const isDefault = ["", bundledContent.read(NEW_MARKER)].includes(location.source);
  return isDefault ? projectFrom(location) : projectFrom(location, readMarker(location.source));
}
