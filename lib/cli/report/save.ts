import { relative, resolve } from "node:path";
import { HelixError, Refusal } from "../../base/errors.ts";
import { readBytes, stat } from "../../base/files.ts";
import { confine, realPath } from "../../base/paths.ts";
import { writeAtomic } from "../../base/write.ts";
import type { Workspace } from "../../project/project.ts";
import { renderPage, SIGNATURE } from "./page.ts";
import type { Report } from "./shape.ts";

const DEFAULT_NAME = "helix-report.html";
/** How far into a file the signature is looked for. */
const HEAD_BYTES = 512;

function isReport(file: string, path: string): boolean {
  return new TextDecoder().decode(readBytes(file, path, Infinity)?.subarray(0, HEAD_BYTES)).includes(SIGNATURE);
}

/**
 * Writes the page to `out`, or else to the top of the project, and returns its path from the working directory.
 * It replaces an earlier report, and an empty or HTML file that `out` names, but never anything else.
 */
export function savePage({ dir, cwd }: Workspace, report: Report, out?: string): string {
  const file = out === undefined ? confine(dir, DEFAULT_NAME) : realPath(resolve(cwd, out));
  const path = out ?? relative(cwd, resolve(dir, DEFAULT_NAME));
  const existing = stat(file);
  if (out === "" || /[/\\]$/.test(path) || (existing && !existing.isFile)) {
    throw new HelixError("Cannot write the report: this is not a file", { path, help: "Name a file with --out" });
  }
  if (existing && !(out && (!existing.size || /\.html?$/i.test(file))) && !isReport(file, path)) {
    throw new Refusal("This file is not an earlier report, so it was left as it is", {
      path,
      help: "Move it, or name another file with --out",
    });
  }
  writeAtomic(file, renderPage(report), path);
  return path;
}
