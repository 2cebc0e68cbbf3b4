import { locateProject, needsParsing, type Project, projectFrom } from "./lookup.ts";
import { readMarker } from "./marker.ts";

export { chooseFlow, DEFAULT_ROOT, type Flow, flowsInScope, type Project, type Workspace } from "./lookup.ts";

/** The project around a folder, with its marker read. */
export function findProject(start: string): Project {
  const location = locateProject(start);
  return needsParsing(location) ? projectFrom(location, readMarker(location.source)) : projectFrom(location);
}
