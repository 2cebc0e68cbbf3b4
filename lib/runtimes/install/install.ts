import { withLock } from "../../base/write.ts";
import type { Content } from "../../project/content.ts";
import { findProject } from "../../project/project.ts";
import { findRuntime, type Runtime, RUNTIMES } from "../runtimes.ts";
import { applyPlan } from "./apply.ts";
import { readManifest } from "./manifest.ts";
import { type Plan, planChanges, type PlanOptions } from "./plan.ts";
import { type Destination, projectSite, type Site } from "./site.ts";
import { type Wanted, wantedFor } from "./wanted.ts";

export interface InstallOptions {
  force?: boolean;
  dryRun?: boolean;
}

/** A plan, and those of its restores that were possible. A dry run takes them all to be. */
export interface Outcome extends Plan {
  restored: string[];
}

/** Brings a destination to what is wanted, while no other helix can. `want` runs inside the lock. */
export function synchronise(
  destination: Destination,
  want: () => Wanted,
  options: InstallOptions & PlanOptions,
): Outcome {
  return withLock(destination.dir, () => {
    const plan = planChanges(destination, want(), options);
    return { ...plan, restored: options.dryRun ? plan.restores : applyPlan(plan) };
  });
}

/** The runtimes that a site has helix for. */
export function installedRuntimes(site: Site): Runtime[] {
  return (readManifest(site)?.runtimes ?? []).map(findRuntime);
}

/** Adds runtimes to a site, and brings those that it has up to date. */
export function install(site: Site, runtimes: readonly Runtime[], options: InstallOptions = {}): Outcome {
  return synchronise(site, () => {
    const all = [...installedRuntimes(site), ...runtimes];
    return wantedFor(site, RUNTIMES.filter((runtime) => all.includes(runtime)));
  }, options);
}

/** Takes runtimes out of a site, leaving whatever the others there still use. */
export function uninstall(site: Site, runtimes: readonly Runtime[], options: InstallOptions = {}): Outcome {
  const remaining = (): Runtime[] => installedRuntimes(site).filter((runtime) => !runtimes.includes(runtime));
  return synchronise(site, () => wantedFor(site, remaining()), { ...options, removeOnly: true });
}

/** Installs runtimes, by id, into the project at `dir`: from this content, or else from the project's own. */
export function installInProject(dir: string, ids: readonly string[], content?: Content): Outcome {
  const project = findProject(dir);
  return install(projectSite({ ...project, content: content ?? project.content }), ids.map(findRuntime));
}
