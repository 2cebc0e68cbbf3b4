import { HelixError } from "../base/errors.ts";
import { isLitter, requireText, stat, walk } from "../base/files.ts";
import { confine } from "../base/paths.ts";
import { files } from "./assets/method.ts";

/** The methodology and the skill. Paths start with `workflows/` or `skills/`. */
export interface Content {
  /** The project folder that it comes from; undefined when it is bundled. */
  folder?: string;
  /** A file's text. Throws when there is none. */
  read(path: string): string;
  /** The sorted paths of all files under a folder, such as `workflows/actions`. */
  list(folder: string): string[];
}

/** The content that ships inside helix. */
export const bundledContent: Content = {
  read(path) {
    if (Object.hasOwn(files, path)) return files[path];
    throw new HelixError(`helix has no bundled file "${path}"`);
  },
  list: (folder) => Object.keys(files).filter((path) => path.startsWith(`${folder}/`)),
};

/** Content from a folder under `dir` that holds `workflows/` and `skills/`. No read leaves `dir`. */
export function folderContent(dir: string, folder: string): Content {
  const locate = (path: string): string => confine(dir, `${folder}/${path}`);
  if (!stat(locate("workflows"))?.isDirectory) {
    throw new HelixError("Cannot use this folder as content: it has no workflows/", {
      path: folder,
      help: "Name a folder that holds workflows/ and skills/",
    });
  }
  return {
    folder,
    read: (path) => requireText(locate(path), `${folder}/${path}`),
    list: (under) =>
      stat(locate(under)) ? walk(locate(under), (path) => !isLitter(path)).map((path) => `${under}/${path}`) : [],
  };
}

/** A content file's path as errors and findings should show it. */
export function contentPath(content: Content, path: string): string {
  return content.folder ? `${content.folder}/${path}` : path;
}
