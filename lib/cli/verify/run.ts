import { posix, resolve } from "node:path";
import { HelixError } from "../../base/errors.ts";
import { stat } from "../../base/files.ts";
import type { Finding } from "../../base/findings.ts";
import { isWithin, realPath, relativePath } from "../../base/paths.ts";
import { RULES } from "../../base/rules.ts";
import { nearest, unknownName } from "../../base/suggest.ts";
import { abridge, count } from "../../base/text.ts";
import { withLock } from "../../base/write.ts";
import { BASELINE, writeBaseline } from "../../checks/baseline.ts";
import { fails, verifyProject } from "../../checks/verify.ts";
import { projectPaths } from "../../project/naming.ts";
import { findProject, flowsInScope, type Project } from "../../project/project.ts";
import type { Invocation } from "../invocation.ts";
import { print, printJson, printWarning, style, warn } from "../output.ts";
import { annotation, sarif } from "./ci_formats.ts";
import { formatFindings, tally } from "./text.ts";

interface Options {
  strict?: boolean;
  json?: boolean;
  format?: "text" | "json" | "sarif" | "github";
  rule?: string;
  writeBaseline?: boolean;
}

/** The project that the paths are in: the working directory's, unless they lead to another. */
function projectFor(context: Invocation, paths: string[]): Project {
  const here = context.project();
  for (const path of paths) {
    if (!stat(resolve(context.cwd, path))) {
      throw new HelixError("No such file or folder", { path, help: "Check the path" });
    }
  }
  const first = resolve(context.cwd, paths[0] ?? ".");
  if (!paths.length || (here.active && isWithin(here.dir, resolve(here.cwd, paths[0])))) return here;
  return findProject(stat(first)!.isDirectory ? first : resolve(first, ".."));
}

/** Tests whether a project path is one of the named files, or in one of the named folders. */
function pathFilter(context: Invocation, project: Project, paths: string[]): (path: string) => boolean {
  const named = paths.flatMap((path) => projectPaths(project, resolve(realPath(context.cwd), path)));
  return (path) => !paths.length || named.some((name) => !name || path === name || path.startsWith(`${name}/`));
}

function checkRuleNames(project: Project, asked?: string): void {
  const names = Object.keys(RULES);
  if (asked !== undefined && !names.includes(asked)) throw unknownName("rule", asked, names);
  for (const name of Object.keys(project.marker.rules).filter((name) => !names.includes(name))) {
    const guess = nearest(name, names);
    printWarning(`.helix.yml sets an unknown rule "${name}"${guess ? `. Did you mean "${guess}"?` : ""}`);
  }
}

/** Code hosts place a finding by its path from the top of the repository. */
function fromRepository({ dir, gitRoot = dir }: Project, findings: Finding[]): Finding[] {
  return findings.map((finding) => ({ ...finding, path: posix.join(relativePath(gitRoot, dir), finding.path) }));
}

/** Checks the project, or these paths of it, and prints the findings. */
export function verify(context: Invocation, paths: string[], options: Options): void {
  const project = projectFor(context, paths);
  checkRuleNames(project, options.rule);
  const flows = paths.length && !context.flowName ? project.flows : flowsInScope(project, context.flowName);
  const result = verifyProject(project, flows);
  const isNamed = pathFilter(context, project, paths);
  const documents =
    new Set(result.graphs.flatMap(({ documents }) => documents.map(({ path }) => path).filter(isNamed))).size;
  const wanted = ({ path, rule }: Finding): boolean => isNamed(path) && rule === (options.rule ?? rule);
  const all = result.all.filter(wanted);
  if (options.writeBaseline) {
    const unchecked = project.flows.filter((flow) => !flows.includes(flow));
    const wasChecked = (path: string): boolean => isNamed(path) && !unchecked.some(({ root }) => isWithin(root, path));
    withLock(project.dir, () => writeBaseline(project.dir, all, wasChecked));
    warn(
      `Accepted ${count(all.length, "finding")} in ${BASELINE.path}. Commit it: only new findings fail from now on.`,
    );
  }
  if (paths.length && !documents && !all.length) {
    printWarning(`helix checks no document at ${abridge(paths)}`);
  }
  const findings = options.writeBaseline ? [] : result.findings.filter(wanted);
  const baselined = all.length - findings.length;
  context.exitCode = findings.some((finding) => fails(finding, options.strict)) ? 1 : 0;

  if (options.json || options.format === "json") return printJson({ documents, baselined, findings });
  if (options.format === "sarif") return printJson(sarif(fromRepository(project, findings)));
  const summary = `${tally(findings)} in ${count(documents, "document")}${
    baselined ? ` (${baselined} in the baseline)` : ""
  }`;
  if (options.format === "github") {
    return print([...fromRepository(project, findings).map(annotation), summary].join("\n"));
  }
  const everything = options.rule !== undefined || documents === 1 || findings.length <= 12;
  print([...formatFindings(project.dir, findings, everything), style.bold(summary)].join("\n\n"));
  if (findings.length > 50 && !baselined) {
    warn("To accept these and see only new findings: helix verify --write-baseline");
  }
  if (!documents && !paths.length) warn('Start the first document with "helix new vision".');
}
