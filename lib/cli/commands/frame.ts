import type { Command } from "commander";
import { HelixError } from "../../base/errors.ts";
import { nearest } from "../../base/suggest.ts";
import { QUESTIONS } from "../../principles/edit/bootstrap.ts";
import { type Context, withExamples } from "../context.ts";
import { bootstrap, type BootstrapOptions, hasAnswers } from "../principles/bootstrap.ts";
import * as manage from "../principles/manage.ts";
import { addRunOptions, runMode, type RunOptions } from "./modes.ts";

const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

/** Lets an argument start with a dash, as a Markdown list or rule does, unless it looks like a flag. */
function allowDashedText(command: Command): void {
  const parse = command.parseOptions.bind(command);
  command.parseOptions = (args) => {
    const { operands, unknown } = parse(args);
    const hasFlag = unknown.some((word) => /^--?[a-z][\w-]*(?:=|$)|^--$/i.test(word));
    return hasFlag ? { operands, unknown } : { operands: [...operands, ...unknown], unknown: [] };
  };
}

function addTensionOptions(command: Command): Command {
  return command
    .option("--resolution <text>", "which principle wins and when, for each tension that this brings")
    .option("--tension-with <principle>", "declare a tension that helix missed (repeatable)", collect)
    .option("--compatible", "record that the pairs which helix flags do not pull apart");
}

function addSubcommands(context: Context, frame: Command): void {
  const subcommand = (name: keyof typeof manage, usage: string, summary: string, examples: string[]): Command => {
    const command = withExamples(frame.command(`${name} ${usage}`).description(summary), examples);
    allowDashedText(command);
    // `frame` takes its own options wherever they stand, so they would otherwise be dropped without a word.
    return command.configureHelp({ showGlobalOptions: false }).option("--json", "print JSON").action(() => {
      const { json, ...others } = frame.opts();
      const stray = frame.options.find((option) => option.attributeName() in others);
      if (stray) throw new HelixError(`${stray.long} is not for "helix frame ${name}"`, { help: "Leave it out" });
      manage[name](context.workspace(), command.args, { ...command.opts(), json });
    });
  };
  addTensionOptions(subcommand("add", "<title> <text>", "Add a principle", [
    'helix frame add "Work offline" "Every page opens without a network."',
    'helix frame add "Ship fast" "Speed comes first." --resolution "Speed wins, except for data loss."',
  ]));
  addTensionOptions(
    subcommand("edit", "<principle>", "Change a principle, named by its title or number", [
      'helix frame edit 2 --text "Choose the option with the fewest parts."',
      'helix frame edit "Design for change" --title "Isolate what changes"',
    ]).option("--title <title>", "its new title").option("--text <text>", "its new text"),
  );
  subcommand("remove", "<principle>", "Remove a principle, or a resolution that is named in full", [
    "helix frame remove 5",
    'helix frame remove "Design for change vs. Design for simplicity"',
  ]);
  subcommand("resolve", "<principle> <other> [text]", "Say which of two principles wins, and when", [
    'helix frame resolve 2 3 "A check is worth an extra part wherever data could be lost."',
    "helix frame resolve 1 4 --compatible",
  ]).option("--compatible", "record that the two do not pull apart");
}

async function frame(context: Context, words: string[], options: BootstrapOptions & RunOptions): Promise<void> {
  const { runtime } = options;
  if (!words.length && runtime === undefined) {
    context.exitCode = bootstrap(context.workspace(), options);
    return;
  }
  if (hasAnswers(options)) {
    throw new HelixError(`Cannot bootstrap the principles together with ${runtime ? "--runtime" : `"${words[0]}"`}`, {
      help: "Put quotes around each answer, and run the frame mode as a command of its own",
    });
  }
  const meant = runtime === undefined && words.length > 1 && nearest(words[0], Object.keys(manage));
  if (meant) throw new HelixError(`Unknown command "frame ${words[0]}"`, { help: `Did you mean "${meant}"?` });
  await runMode(context, "frame", words.join(" "), options);
}

export function register(context: Context): void {
  const command = context.command("frame [request...]", "Write and change the principles, or run the frame mode", [
    "helix frame",
    'helix frame --values "A cook\'s recipes are never lost" --drop "Design for change"',
    'helix frame add "Work offline" "Every page opens without a network."',
    'helix frame "A recipe app for families" --runtime claude-code',
  ]);
  for (const { key, question } of QUESTIONS) command.option(`--${key} <text>`, `answer "${question}"`, collect);
  command
    .option("--drop <title>", "leave out this default (repeatable, as the answers are)", collect)
    .option("--from <file>", "adopt a copy of this file instead of the defaults");
  addRunOptions(command).option("--json", "print JSON")
    .action((words: string[], options: BootstrapOptions & RunOptions) => frame(context, words, options));
  addSubcommands(context, command);
}
