import { HelixError } from "../base/errors.ts";
import { readText, stat } from "../base/files.ts";
import { type Finding, finding } from "../base/findings.ts";
import { confine } from "../base/paths.ts";
import { type Parts, splitFrontmatter } from "../documents/frontmatter.ts";
import { type Markdown, readMarkdown } from "../documents/markdown.ts";
import { contentPath } from "../project/content.ts";
import type { Workspace } from "../project/project.ts";

/** Where the default principles are in the content. */
export const DEFAULTS_PATH = "workflows/principles.md";

/** The one principles document in force. */
export interface ActivePrinciples {
  source: "project" | "defaults";
  path: string;
  /** The whole file, normalised. */
  text: string;
  parts: Parts;
  markdown: Markdown;
  /** Says so when the project's file exists but was passed over. */
  findings: Finding[];
}

/** Reads normalised text as a principles document. */
export function readPrinciplesText(source: ActivePrinciples["source"], path: string, text: string): ActivePrinciples {
  const parts = splitFrontmatter(text);
  let markdown: Markdown | undefined;
  return {
    source,
    path,
    text,
    parts,
    // The hook sends the text without ever reading its structure.
    get markdown() {
      return markdown ??= readMarkdown(parts.body, parts.bodyLine);
    },
    findings: [],
  };
}

/** Whether there is more to a document than white space, frontmatter, comments and a title. */
export function hasContent({ parts }: { parts: Pick<Parts, "body"> }): boolean {
  const rest = parts.body.replace(/<!--[^]*?(?:-->|$)/g, "").trim().replace(/^(?:#{1,6}(?: .*)?|.+\n=+ *)$/m, "");
  return /[\p{L}\p{N}]/u.test(rest.replace(/^#+ +(?:Principles|Tension Resolution) *$/gim, ""));
}

/**
 * The project's principles if that file has content, else the defaults; never a merge.
 * Throws when the file cannot be read or lies outside the project, so that a fallback is never silent.
 */
export function resolvePrinciples({ dir, flow, content }: Workspace): ActivePrinciples {
  const path = flow.principles;
  const text = readText(confine(dir, path), path);
  if (text === undefined && stat(`${dir}/${path}`, { follow: false })) {
    throw new HelixError("Cannot read: this link leads nowhere", { path, help: "Restore its target or remove it" });
  }
  const own = text === undefined ? undefined : readPrinciplesText("project", path, text);
  if (own && hasContent(own)) return own;
  const defaults = readPrinciplesText("defaults", contentPath(content, DEFAULTS_PATH), content.read(DEFAULTS_PATH));
  if (own) {
    const message = "The principles file is empty, so the defaults are in force";
    defaults.findings.push(finding("principles-empty", path, 1, message, 'Run "helix frame" to write your own'));
  }
  return defaults;
}
