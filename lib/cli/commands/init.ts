import { join, resolve } from "node:path";
import { HelixError } from "../../base/errors.ts";
import { stat } from "../../base/files.ts";
import { shellWord } from "../../base/launcher.ts";
import { relativePath } from "../../base/paths.ts";
import type { Project } from "../../project/project.ts";
import { obstaclesTo } from "../../runtimes/doctor/examine.ts";
import { defaultRuntimes } from "../../runtimes/install/detect.ts";
import {
  applySetup,
  CONSTITUTION,
  hasUnusedConstitution,
  planSetup,
  planSetupWith,
  type Setup,
} from "../../runtimes/install/init.ts";
import { install, type InstallOptions } from "../../runtimes/install/install.ts";
import { projectSite } from "../../runtimes/install/site.ts";
import { findRuntime, namedRuntimes, type Runtime, RUNTIMES } from "../../runtimes/runtimes.ts";
import type { Context } from "../context.ts";
import { withRuntimes } from "../install/options.ts";
import { changesText, hookNotes, labelsOf, outcomeRows, type Row } from "../install/text.ts";
import { columns, print, style } from "../output.ts";

interface Options extends InstallOptions {
  principles?: string;
}

function chooseSetup(context: Context, { principles, dryRun }: Options): Setup {
  if (principles !== undefined) return planSetupWith(context.workspace(), resolve(context.cwd, principles));
  const project = context.project();
  const question = `Use the spec-kit constitution in ${CONSTITUTION} as the principles, where it lies?`;
  const mayAsk = !dryRun && Deno.stdin.isTerminal() && Deno.stdout.isTerminal();
  if (!(mayAsk && hasUnusedConstitution(project) && confirm(question))) return planSetup(project);
  return planSetupWith(context.workspace(), join(project.dir, CONSTITUTION));
}

function nextSteps(project: Project, runtimes: Runtime[]): string[][] {
  const { dir, cwd, flows } = project;
  const steps: string[][] = [];
  if (hasUnusedConstitution(project)) {
    const path = shellWord(relativePath(cwd, join(dir, CONSTITUTION)));
    steps.push([`helix init --principles ${path}`, "use your spec-kit constitution as the principles, where it lies"]);
  }
  steps.push(
    flows.some(({ principles }) => stat(join(dir, principles)))
      ? ["helix principles", "see the principles that agents now get"]
      : ["helix frame", "write your principles; until then, agents get the defaults"],
  );
  for (const [invocation, some] of Map.groupBy(runtimes, ({ invocation }) => invocation ?? "Use HELIX:")) {
    steps.push([`${invocation} <your idea>`, `in ${labelsOf(some)}`]);
  }
  return [...steps, ["helix doctor", "check that the agents will load helix"], ["helix verify", "check the documents"]];
}

function init(context: Context, names: string[], options: Options): void {
  const { runtimes, genie } = namedRuntimes(names);
  if (genie) throw new HelixError("Genie is not set up by project", { help: 'Run "helix install genie" afterwards' });
  const setup = chooseSetup(context, options);
  const site = projectSite({ ...setup.project, active: true });
  const env = Deno.env.toObject();
  // The install goes first, so that a conflict in it leaves the project as it was.
  const outcome = install(site, runtimes.length ? runtimes : defaultRuntimes(site, env), options);
  if (!options.dryRun) applySetup(setup);
  const installed = outcome.after.runtimes.map(findRuntime);
  const rows = setup.files.map(({ path, isNew }): Row => [isNew ? "created" : "updated", path]);
  const heading = `helix for ${labelsOf(installed)}, in ${site.dir}`;
  print(changesText(heading, [...rows, ...outcomeRows(outcome)], options.dryRun));
  if (options.dryRun) return;
  for (const note of hookNotes(site, installed, env)) print(note);
  for (const { message, help } of obstaclesTo(site, env)) print(help ? `${message}. ${help}.` : message);
  const steps = nextSteps(setup.project, installed).map(([command, why]) => [style.cyan(command), why]);
  print(`\nNext:\n${columns(steps, "  ")}`);
}

export function register(context: Context): void {
  const command = context.command("init", "Set up a project and its coding agents", [
    "helix init",
    "helix init claude-code codex-cli",
    `helix init --principles ${CONSTITUTION}`,
  ])
    .option("--principles <file>", "use this existing file as the principles, where it lies")
    .option("--dry-run", "only show what would change")
    .option("--force", "replace edited files, or a helix skill from elsewhere, after a backup");
  withRuntimes(command, "those found", RUNTIMES.map(({ id }) => id))
    .action((names, options) => init(context, names, options));
}
