// Projects that helix is installed in, and what to look for in the requests that they lead to.
import assert from "node:assert/strict";
import { git } from "../../lib/base/git.ts";
import { splitFrontmatter } from "../../lib/documents/frontmatter.ts";
import { folder, helix, read, ROOT } from "../support.ts";
import { occurrences, RUNTIMES } from "./support.ts";

export const PRINCIPLES = "docs/helix/01-frame/principles.md";
export const OWN = "Lighthouses before lanterns";
export const OWN_TEXT = `# Principles\n\n## Principles\n\n1. **${OWN}** — Build what guides many, “café” and all.\n`;
/** A sentence that only the default principles have. */
export const DEFAULT = "Keep each decision that is likely to change behind one boundary";
const SKILL_BODY = splitFrontmatter(read(ROOT, "skills/helix/SKILL.md")).body.trim();

export function repository(files = {}) {
  const dir = folder(files);
  git(dir, "init", "--quiet");
  return dir;
}

/** A repository with these files, after `helix init` for all three runtimes. */
export async function initialised(files = { [PRINCIPLES]: OWN_TEXT }) {
  const dir = repository(files);
  const { code, stderr } = await helix(dir, ["init", ...RUNTIMES]);
  assert.equal(code, 0, stderr);
  return dir;
}

/** How often a request lists the skill, in any of the runtimes' forms. */
export function listings({ text }) {
  return text.match(/^- (?:helix:)?helix(?::| \()|<name>helix<\/name>/gm)?.length ?? 0;
}

/** How often a request holds the skill's whole body. In Codex's code mode, it comes as a JSON string. */
export function bodies(request) {
  return occurrences(request, SKILL_BODY) + occurrences(request, JSON.stringify(SKILL_BODY).slice(1, -1));
}
