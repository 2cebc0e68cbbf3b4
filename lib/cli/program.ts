import { Command, CommanderError, Help } from "commander";
import { VERSION } from "../base/version.ts";
import { COMMANDS } from "./commands.ts";
import { Context, withExamples } from "./context.ts";
import { print, warn } from "./output.ts";

/** The main help page lists bare names, which leaves room for a summary on each line. */
function subcommandTerm(command: Command): string {
  return command.parent?.parent ? new Help().subcommandTerm(command) : command.name();
}

function createProgram(): Command {
  const program = new Command("helix")
    .description("Delivers your principles to coding agents, verifies HELIX documents, and tests the workflow.")
    .option("-C <dir>", "run as if started in this folder")
    .option("--flow <id>", "use this flow of .helix.yml")
    .configureHelp({ showGlobalOptions: true, subcommandTerm })
    .commandsGroup(`${COMMANDS[0].group}:`).helpCommand(true)
    .configureOutput({ writeOut: (text) => print(text.trimEnd() + "\n"), writeErr: (text) => warn(text.trimEnd()) })
    .exitOverride();
  return withExamples(program, [
    "helix init          set up this project and its coding agents",
    "helix frame         write the project's principles",
    "helix new prd       start a document from its template",
    "helix verify        check every document",
    "helix stale --why   see what needs another review, and why",
  ]);
}

/** Adds commands to the tree: only the named one if it is known, so that start-up pays for nothing else. */
async function loadCommands(context: Context, name?: string): Promise<void> {
  const wanted = COMMANDS.filter(({ names }) => name !== undefined && names.includes(name));
  for (const { group, load } of wanted.length ? wanted : COMMANDS) {
    context.program.commandsGroup(`${group}:`);
    (await load()).register(context);
  }
}

/** The whole command tree, for what describes it rather than runs it. */
export async function wholeProgram(): Promise<Command> {
  const context = new Context(createProgram());
  await loadCommands(context);
  return context.program;
}

/** Runs a command line and returns its exit code. */
export function run(args: string[]): Promise<number> {
  return new Context(createProgram()).perform(async (context) => {
    try {
      const [name] = context.program.parseOptions(args).operands;
      if (name === undefined) context.program.version(VERSION, "-V, --version", "print the version");
      await loadCommands(context, name);
      await context.program.parseAsync(args.length ? args : ["--help"], { from: "user" });
    } catch (error) {
      if (!(error instanceof CommanderError)) throw error;
      context.exitCode = error.exitCode === 0 ? 0 : context.errorCode;
    }
  });
}
