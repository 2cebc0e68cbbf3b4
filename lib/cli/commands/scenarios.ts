import { type Command, InvalidArgumentError, Option } from "commander";
import { TIERS } from "../../scenarios/result.ts";
import { type Context, withExamples } from "../context.ts";
import { columns, print, printJson } from "../output.ts";
import { addLimitOptions, wholeNumber } from "../run_limits.ts";

/** The exit code of `scenarios run` when it could not run, since the usual 2 would mean two failures. */
const SET_UP_ERROR = 125;

/** With three live runs at a time on each runtime, 18 scenarios end within the hour. */
const CAPS = { seconds: 540, turns: 80, costUsd: 2 };

function part(text: string): [index: number, total: number] {
  const [index, total] = /^(\d+)\/(\d+)$/.exec(text)?.slice(1).map(Number) ?? [0, 0];
  if (index >= 1 && index <= total) return [index, total];
  throw new InvalidArgumentError("Write it as 2/3, counting from 1.");
}

async function list(context: Context, { from, json }: { from?: string; json?: boolean }): Promise<void> {
  const scenarios = (await import("../scenarios/inputs.ts")).scenariosFrom(context, from);
  const described = scenarios.map(({ id, name, title, core, needs, turns, checks }) => (
    { id, name, title, core, needs, prompts: turns.map(({ prompt }) => prompt), checks: checks.map(({ name }) => name) }
  ));
  const rows = scenarios.map(({ id, name, core, title }) => [id, name === id ? "" : name, core ? "core" : "", title]);
  if (json) printJson({ scenarios: described });
  else print(columns(rows));
}

function subcommand(parent: Command, usage: string, summary: string, examples: string[]): Command {
  return withExamples(parent.command(usage).description(summary), examples)
    .option("--from <dir>", "use the scenarios in this folder instead of the bundled ones");
}

function addRun(context: Context, parent: Command): void {
  parent.hook("preSubcommand", (_, chosen) => {
    if (chosen.name() === "run") context.errorCode = SET_UP_ERROR;
  });
  const command = subcommand(
    parent,
    "run",
    `Run scenarios. The exit code counts failures; ${SET_UP_ERROR} means that it could not run`,
    [
      "helix scenarios run",
      "helix scenarios run --tier scripted --runtime claude-code --only evolve status",
      "TEST_FUNCTIONAL=1 helix scenarios run --tier live --shard 1/3 --out recordings",
    ],
  )
    .addOption(
      new Option("--tier <tier>", "the graders alone, real runtimes with a scripted model, or real models")
        .choices(TIERS).default("static"),
    )
    .option("--runtime <id...>", "claude-code, codex-cli, copilot-cli, ddx or genie (default: all)")
    .option("--only <scenario...>", "ids or names")
    .option("--shard <i/n>", "every nth scenario, starting at the ith", part)
    .option("--content <dir>", "test the workflows/ and skills/ in this folder instead of the bundled ones")
    .option("--out <dir>", "save recordings, results.json and junit.xml here, and resume from here")
    .option("--no-video", "do not film the recordings, even if vhs is installed")
    .option("--jobs <n>", "runs at a time (default: one a core; live, three a runtime)", wholeNumber);
  const imageOption = (flags: string, help: string): Option => new Option(flags, help).implies({ image: true });
  addLimitOptions(command, CAPS)
    .option("--image", "build the runtimes' images, and give each run a container")
    .addOption(imageOption("--engine <program>", "Docker or a compatible program").default("docker"))
    .addOption(imageOption("--base <image>", "build the images on this one"))
    .addOption(imageOption("--binary <file>", "the Linux build of helix for the images (default: this one)"))
    .option("--json", "print JSON")
    // How the helix in a container hands its runs to the one outside.
    .addOption(new Option("--evidence").hideHelp())
    .action(async (options) => (await import("../scenarios/run.ts")).runScenarios(context, options, CAPS));
}

function addByHand(context: Context, parent: Command): void {
  const byHand = () => import("../scenarios/by_hand.ts");
  subcommand(parent, "stage <scenario> <dir>", "Write a scenario's starting project, to run it by hand", [
    "helix scenarios stage evolve recipe-app",
    "helix scenarios stage derive recipe-app --runtime copilot-cli",
  ])
    .option("--runtime <id>", "the runtime that will work in it", "genie")
    .action(async (word, dir, options) => (await byHand()).stage(context, word, dir, options));
  subcommand(parent, "grade <scenario> <dir>", "Score a staged project after running its scenario by hand", [
    "helix scenarios grade evolve recipe-app --reply reply.txt",
    "helix scenarios grade review recipe-app --skip catalog-unreachable --out recordings",
  ])
    .option("--reply <file...>", "the agent's whole answer to each graded prompt")
    .option("--runtime <id>", "the runtime that it was staged for", "genie")
    .addOption(new Option("--skip <reason>", "record a skip instead").choices(["catalog-unreachable"]))
    .option("--out <dir>", "save a recording and its sidecar here")
    .option("--json", "print JSON")
    .action(async (word, dir, options) => (await byHand()).grade(context, word, dir, options));
}

export function register(context: Context): void {
  const command = context.command("scenarios", "Test the whole workflow, offline or on real coding agents", [
    "helix scenarios list",
    "helix scenarios run",
    "helix scenarios run --tier scripted",
  ]).helpCommand("help [command]");
  subcommand(command, "list", "List the scenarios", [
    "helix scenarios list",
    "helix scenarios list --from my-scenarios",
  ])
    .option("--json", "print JSON")
    .action((options) => list(context, options));
  addRun(context, command);
  addByHand(context, command);
  withExamples(command.command("results <dir...>"), ["helix scenarios results recordings"])
    .description("Show the recorded runs of several sweeps and grades as one table, with their parity")
    .option("--json", "print JSON")
    .action(async (dirs, options) => (await import("../scenarios/results.ts")).showResults(context, dirs, options));
}
