import { readText } from "../../base/files.ts";
import { confine } from "../../base/paths.ts";
import { slugify } from "../../base/text.ts";
import { splitFrontmatter } from "../../documents/frontmatter.ts";
import { readMarkdown } from "../../documents/markdown.ts";
import type { Workspace } from "../../project/project.ts";
import { orError } from "./check.ts";

/** A `path:line` or `path#anchor`. */
export interface Citation {
  written: string;
  path: string;
  line?: number;
  anchor?: string;
}

const CITATION = /^(.*\.[a-z]\w*)(?:(?::|#L)(\d+)|#([\p{L}\p{N}_-]+))/u;

/** The citations in a text. A web address is none, and a path with spaces needs backticks. */
export function citationsIn(text: string): Citation[] {
  const quoted = /`([^`\n]+)`/g;
  const spans = [...text.matchAll(quoted)].map(([, span]) => span);
  const bare = text.replace(quoted, " ").split(/[\s"'()<>[\],;*|]+/);
  return [...spans, ...bare].flatMap((token) => {
    const match = token.includes("://") ? null : CITATION.exec(token);
    return match
      ? [{ written: match[0], path: match[1], line: match[2] ? +match[2] : undefined, anchor: match[3] }]
      : [];
  });
}

function unresolved({ dir, flow }: Workspace, { written, path, line, anchor }: Citation): string[] {
  const text = readText(confine(dir, path), path) ?? readText(confine(dir, `${flow.root}/${path}`), path);
  if (text === undefined) return [`${written} names a file that does not exist`];
  if (line !== undefined) {
    return line >= 1 && line <= text.trimEnd().split("\n").length
      ? []
      : [`${written} names a line that does not exist`];
  }
  const { headings } = readMarkdown(splitFrontmatter(text).body);
  const found = headings.some((heading) => slugify(heading.text) === slugify(anchor!));
  return found ? [] : [`${written} names a heading that does not exist`];
}

/** Why a text is no evidence: it cites nothing, or a place that does not exist. */
export function evidenceProblems(workspace: Workspace, subject: string, text: string): string[] {
  const citations = citationsIn(text);
  if (!citations.length) return [`${subject} cites no path:line or path#anchor`];
  return citations.flatMap((citation) => orError(() => unresolved(workspace, citation)));
}
