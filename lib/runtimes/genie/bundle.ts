import { posix } from "node:path";
import { bundledContent, type Content } from "../../project/content.ts";
import { skillFiles, typeIndex } from "../skill.ts";

/**
 * The skill as it is uploaded to `folder`. Genie has been seen to look for relative paths in the user's own folders, so
 * every reference is absolute, and SKILL.md holds the index of types itself.
 */
export function genieFiles(content: Content, folder: string): Map<string, string> {
  const absolute = folder.startsWith("/Workspace/") ? folder : posix.join("/Workspace", folder);
  const addendum = bundledContent.read("workflows/genie/skill-addendum.md").replace("{{folder}}", () => absolute);
  const files = skillFiles(content);
  files.set("SKILL.md", `${files.get("SKILL.md")}\n${addendum}\n#${typeIndex(content)}\n`);
  // The bare folder name is prose about such paths, not one of them.
  for (const [path, text] of files) files.set(path, text.replace(/`(?=references\/\w)/g, () => `\`${absolute}/`));
  return files;
}
