import { resolve } from "node:path";
import { HelixError } from "../../base/errors.ts";
import { requireFolder } from "../../base/files.ts";
import { parityOf } from "../../scenarios/parity.ts";
import { recordedResults } from "../../scenarios/recording/folder.ts";
import type { Context } from "../context.ts";
import { print, printJson } from "../output.ts";
import { formatResults } from "./text.ts";

const HELP = 'Give a folder that "helix scenarios run" or "grade" wrote with --out. The static tier records nothing';

/** `helix scenarios results`. */
export function showResults(context: Context, dirs: string[], { json }: { json?: boolean }): void {
  const results = recordedResults(dirs.map((dir) => requireFolder(resolve(context.cwd, dir), dir, HELP)));
  if (!results.length) throw new HelixError(`There is no recording in ${dirs.join(", ")}`, { help: HELP });
  const parity = parityOf(results);
  if (json) printJson({ results, parity });
  else print(formatResults(results, parity));
  context.exitCode = results.some(({ result }) => result === "fail") ? 1 : 0;
}
