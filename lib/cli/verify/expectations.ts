import { resolve } from "node:path";
import type { Command } from "commander";
import { requireFolder, requireText, walk } from "../../base/files.ts";
import type { Finding } from "../../base/findings.ts";
import { relativePath } from "../../base/paths.ts";
import { checkEdges } from "../../checks/expectations/edges.ts";
import { checkFrontmatter } from "../../checks/expectations/frontmatter.ts";
import type { TextFile } from "../../checks/expectations/lines.ts";
import { checkOrphans } from "../../checks/expectations/orphans.ts";
import { checkSections } from "../../checks/expectations/sections.ts";
import { readDocuments } from "../../documents/load.ts";
import { markdownFiles } from "../../documents/locations.ts";
import { bundledContent } from "../../project/content.ts";
import { readMarker } from "../../project/marker.ts";
import { type Context, withExamples } from "../context.ts";
import { formatFinding } from "../findings_text.ts";
import { print, printJson } from "../output.ts";

/** Adds `verify sections`, `frontmatter`, `edges` and `orphans`. They need no project, only their two arguments. */
export function registerExpectations(context: Context, verify: Command): void {
  const file = (path: string): TextFile => ({ path, text: requireText(resolve(context.cwd, path), path) });
  const folder = (path: string): string => requireFolder(resolve(context.cwd, path), path);
  const documentsUnder = (root: string) => {
    const dir = context.cwd;
    const paths = markdownFiles(dir, relativePath(dir, folder(root)) || ".");
    return readDocuments({ dir, content: bundledContent, marker: readMarker("") }, paths);
  };

  const add = (
    usage: string,
    summary: string,
    example: string,
    check: (subject: string, expected: TextFile) => Finding[],
  ) =>
    withExamples(verify.command(usage), [`helix verify ${example}`]).description(summary)
      .action((subject: string, expected: string) => {
        const findings = check(subject, file(expected));
        const { json, format } = verify.opts();
        if (json || format === "json") printJson({ findings });
        else print(findings.map((finding) => formatFinding(finding)).join("\n\n") || `${subject} meets ${expected}`);
        context.exitCode = findings.length ? 1 : 0;
      });

  add(
    "sections <artifact> <expected>",
    "Check that a document has the listed headings",
    "sections docs/helix/01-frame/prd.md sections-prd.txt",
    (artifact, expected) => checkSections(file(artifact), expected),
  );
  add(
    "frontmatter <artifact> <expected>",
    "Check that its frontmatter has the listed values and shapes",
    "frontmatter docs/helix/01-frame/prd.md fields.yml",
    (artifact, expected) => checkFrontmatter(file(artifact), expected),
  );
  add(
    "edges <root> <expected>",
    "Check for required and forbidden edges",
    "edges docs/helix edges.txt",
    (root, expected) => checkEdges(documentsUnder(root), expected),
  );
  add(
    "orphans <root> <allowed>",
    "Check that every file matches an allowed glob",
    "orphans . allowed-paths.txt",
    (root, allowed) => checkOrphans(walk(folder(root), (_, { name }) => name !== ".git"), allowed),
  );
}
