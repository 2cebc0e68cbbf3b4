import { homeFolder } from "../../base/home.ts";
import { findProject } from "../../project/project.ts";
import { foundRuntimes, isOnPath } from "../install/detect.ts";
import { installedRuntimes } from "../install/install.ts";
import { projectSite, type Site, userSite } from "../install/site.ts";
import { wantedFor } from "../install/wanted.ts";
import { type Environment, type Runtime, RUNTIMES } from "../runtimes.ts";
import { attempt, type Check, fault, ok, warning } from "./check.ts";
import { checkDelivery } from "./delivery.ts";
import { checkFiles, checkInstructions } from "./files.ts";
import { checkHooks, checkHooksFound, checkHooksOn } from "./hooks.ts";
import { checkDuplicates, checkLoading } from "./loading.ts";
import { checkTrust } from "./trust.ts";

/** The checks of one runtime, or under the id `project` those that concern them all. */
export interface Section {
  id: string;
  label: string;
  checks: Check[];
}

/** A site, and the runtimes that helix is installed for there. */
type Installs = Map<Site, Runtime[]>;

function checkRuntime(runtime: Runtime, installs: Installs, env: Environment, isNamed: boolean): Check[] {
  const sites = [...installs.keys()];
  const having = sites.filter((site) => installs.get(site)!.includes(runtime));
  if (!having.length) {
    return [(isNamed ? fault : warning)("helix is not installed for it", `Run "helix install ${runtime.id}"`)];
  }
  const checks = having.flatMap((site) =>
    attempt(() => {
      const subject = { runtime, site, wanted: wantedFor(site, [runtime]), env };
      const each = [checkFiles, checkLoading, checkInstructions, checkHooks, checkTrust];
      return each.flatMap((check) => attempt(() => check(subject)));
    })
  );
  checks.push(...attempt(() => checkHooksFound(runtime, having)));
  for (const check of [checkHooksOn, checkDuplicates]) checks.push(...attempt(() => check(runtime, sites)));
  if (!isOnPath(runtime.program, env)) {
    checks.push(warning(`"${runtime.program}" is not on PATH`, "Install it, unless you start it some other way"));
  }
  // Several checks read one file, and each would say that it cannot.
  return [...new Map(checks.map((check) => [check.message, check])).values()];
}

/** What would undo a project's new install although all its files are in order. */
export function obstaclesTo(site: Site, env: Environment): Check[] {
  const sites = homeFolder(env) ? [site, userSite(env)] : [site];
  return installedRuntimes(site).flatMap((runtime) =>
    attempt(() => [
      ...checkHooksFound(runtime, sites.filter((one) => installedRuntimes(one).includes(runtime))),
      ...runtime.confusedByDuplicates ? checkDuplicates(runtime, sites) : [],
    ])
  );
}

/** Finds out whether the named runtimes, or else those installed or found, will load helix here. Changes nothing. */
export function examine(cwd: string, named: readonly Runtime[], env: Environment): Section[] {
  const installs: Installs = new Map();
  const add = (site: Site): Check[] => attempt(() => (installs.set(site, installedRuntimes(site)), []));
  const checks = attempt(() => {
    const project = findProject(cwd);
    return [...checkDelivery(project), ...add(projectSite(project))];
  });
  // What the project should hold is unknown until its marker and manifest can be read.
  if (!installs.size) return [{ id: "project", label: "Project", checks }];
  if (homeFolder(env)) checks.push(...add(userSite(env)));
  checks.push(
    isOnPath("helix", env)
      ? ok('"helix" is on PATH, where the hooks look for it')
      : warning('"helix" is not on PATH, so the hooks do nothing', "Put it in a folder that is on PATH"),
  );
  const installed = [...installs.values()].flat();
  if (!installed.length && !named.length) checks.push(fault("helix is installed for no agent", 'Run "helix init"'));
  const known = [...installed, ...foundRuntimes(env)];
  const runtimes = RUNTIMES.filter((runtime) => (named.length ? named : known).includes(runtime));
  return [
    { id: "project", label: "Project", checks },
    ...runtimes.map((one) => ({
      id: one.id,
      label: one.label,
      checks: checkRuntime(one, installs, env, !!named.length),
    })),
  ];
}
