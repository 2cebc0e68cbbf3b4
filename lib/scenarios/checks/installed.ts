import { readText } from "../../base/files.ts";
import { confine } from "../../base/paths.ts";
import { abridge } from "../../base/text.ts";
import { checkFrontmatter } from "../../checks/expectations/frontmatter.ts";
import { skillFiles } from "../../runtimes/skill.ts";
import { asProblems, defineCheck } from "./check.ts";

const FRONTMATTER = { path: "installed", text: "{name: helix, description: <string>}" };

/** The runtime has every file of this skill, under its own name, and no `helix-*` skill beside it. */
export const installed = defineCheck(() => ({}), () => ({
  problems({ workspace: { dir, content }, skills, paths }) {
    const read = (path: string): string | undefined => readText(confine(dir, `${skills}/helix/${path}`), path);
    const wrong = [...skillFiles(content)].filter(([path, text]) => read(path) !== text).map(([path]) => path);
    const siblings = paths.filter((path) => path.startsWith(`${skills}/helix-`) && path.endsWith("/SKILL.md"));
    return [
      ...asProblems(checkFrontmatter({ path: "SKILL.md", text: read("SKILL.md") ?? "" }, FRONTMATTER)),
      ...wrong.length ? [`Missing from the skill, or from another version: ${abridge(wrong)}`] : [],
      ...siblings.map((path) => `${path} is a leftover skill`),
    ];
  },
}));
