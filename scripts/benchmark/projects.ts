// The projects that the benchmark runs on, set up by the helix under test.
import { join, resolve } from "node:path";
import { DEFAULTS_PATH } from "../../lib/principles/resolve.ts";
import { bundledContent } from "../../lib/project/content.ts";
import { ROOT } from "../shell.ts";
import { put, writeDocuments } from "./documents.ts";
import { runOnce, SCRATCH, type Subject } from "./measure.ts";

const BINARY = resolve(Deno.env.get("HELIX_BIN") ?? join(ROOT, "dist", "helix"));

/** A new, empty folder. */
export function newFolder(): string {
  return Deno.makeTempDirSync({ dir: SCRATCH });
}

/** A helix command in a project, which must print `expect`. */
export function helix(cwd: string, args: string | string[], expect: RegExp): Subject {
  return { argv: [BINARY, ...typeof args === "string" ? args.split(" ") : args], cwd, expect };
}

/** Adds a line to a document, which makes its dependents stale. */
export function touch(dir: string, path: string): void {
  Deno.writeTextFileSync(join(dir, "docs/helix", path), "One more sentence.\n", { append: true });
}

/** A reviewed project of this many documents, with its own principles, in which one feature in ten has since changed. */
export async function reviewedProject(size: number): Promise<string> {
  const dir = newFolder();
  writeDocuments(dir, size);
  put(dir, "docs/helix/01-frame/principles.md", bundledContent.read(DEFAULTS_PATH));
  await runOnce(helix(dir, "stamp --all", /Stamped/));
  for (let n = 1; n * 4 < size; n += 10) touch(dir, `01-frame/features/FEAT-${n}-sharing.md`);
  return dir;
}
