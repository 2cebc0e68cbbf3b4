import type { Finding } from "../../base/findings.ts";
import { globMatcher } from "../../base/glob.ts";
import { expectationLines, type TextFile, unmet } from "./lines.ts";

/** VER-04: every path matches an allowed glob. Paths are relative to the root, and `.git` is never an orphan. */
export function checkOrphans(paths: readonly string[], allowed: TextFile): Finding[] {
  const globs = expectationLines(allowed, "docs/helix/**").map(({ text }) =>
    text.replace(/^\//, "").replace(/\/$/, "/**")
  );
  const isAllowed = globMatcher([...globs, ".git", ".git/**"]);
  return paths.filter((path) => !isAllowed(path)).map((path) =>
    unmet("path", path, 1, "No allowed glob covers this file", `Remove it, or allow it in ${allowed.path}`)
  );
}
