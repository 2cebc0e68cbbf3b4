import { splitFrontmatter } from "../../documents/frontmatter.ts";
import type { Content } from "../../project/content.ts";
import type { Workspace } from "../../project/project.ts";
import { allowedCommands } from "../../runtimes/headless/driver.ts";
import { prose } from "../../runtimes/prose.ts";
import type { Mode } from "../modes.ts";
import { assemblePrompt } from "../prompt.ts";
import { writableGlobs } from "./scope.ts";

/** Its work is done by the time that a prompt is assembled. */
const ALREADY_APPLIED = "principles-resolution.md";

/** The shared references that a mode's action cites. They are part of the skill, which need not be installed. */
function citedReferences(content: Content, mode: Mode): string[] {
  const action = content.read(`workflows/actions/${mode.name}.md`);
  return [...content.list("workflows/references"), "workflows/ratchets.md"].flatMap((path) => {
    const name = path.replace(/^workflows\/(references\/)?/, "");
    const cited = name !== ALREADY_APPLIED && action.includes(`references/${name}`);
    return cited ? `<!-- references/${name} -->\n${content.read(path)}` : [];
  });
}

/** All that a launched run is told. It needs neither the skill nor a hook to be in place. */
export function launchedPrompt(workspace: Workspace, mode: Mode, request: string): string {
  const { content, flow } = workspace;
  const quoted = (items: string[]): string => items.map((item) => `\`${item}\``).join(", ");
  const terms = prose("launched.md", {
    mode: mode.name,
    flow: flow.id,
    root: flow.root,
    writes: quoted(writableGlobs(flow.root, mode)) || "nothing",
    commands: mode.shell === "any" ? "any" : quoted(allowedCommands(mode.shell)),
  });
  const skill = splitFrontmatter(content.read("skills/helix/SKILL.md")).body;
  const parts = [terms, skill, ...citedReferences(content, mode), assemblePrompt(workspace, mode, request)];
  return parts.map((part) => part.trim()).join("\n\n");
}
