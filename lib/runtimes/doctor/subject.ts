import { resolve } from "node:path";
import { shownPath, type Site } from "../install/site.ts";
import type { Wanted } from "../install/wanted.ts";
import type { Environment, Runtime } from "../runtimes.ts";

/** One runtime's install at one site, as `doctor` examines it. */
export interface Subject {
  runtime: Runtime;
  site: Site;
  /** What this version of helix would put there for it. */
  wanted: Wanted;
  env: Environment;
}

/** One of a site's files: where it is, and its name in messages. Spread it into a reader. */
export function locate(site: Site, path: string): [file: string, shown: string] {
  return [resolve(site.dir, path), shownPath(site, path)];
}

/** The command that repairs an install, in quotes. */
export function repair({ runtime, site }: Pick<Subject, "runtime" | "site">, ...flags: string[]): string {
  return `"${["helix install", runtime.id, ...site.scope === "user" ? ["--user"] : [], ...flags].join(" ")}"`;
}
