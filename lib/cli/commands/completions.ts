import { Argument } from "commander";
import { loadCatalog } from "../../documents/catalog.ts";
import { loadModes } from "../../modes/modes.ts";
import { bundledContent } from "../../project/content.ts";
import { GENIE, RUNTIMES } from "../../runtimes/runtimes.ts";
import { completionScript, SHELL_NAMES } from "../completions/script.ts";
import { completionTable, type Table, type Vocabulary } from "../completions/table.ts";
import type { Context } from "../context.ts";
import { print } from "../output.ts";
import { wholeProgram } from "../program.ts";

/** From the bundled content, since one script serves every project. */
function vocabulary(): Vocabulary {
  const runtimes = [...RUNTIMES, GENIE];
  return {
    mode: loadModes(bundledContent).map(({ name, summary }) => ({ word: name, description: summary })),
    type: [...loadCatalog(bundledContent).values()].map(({ id, name }) => ({ word: id, description: name })),
    runtime: runtimes.map(({ id, label }) => ({ word: id, description: label })),
  };
}

async function wholeTable(): Promise<Table> {
  const program = await wholeProgram();
  const table = completionTable(program, vocabulary());
  // It is an option only when no command is given.
  table.get(`${program.name()}|options`)!.push({ word: "--version", description: "print the version" });
  return table;
}

export function register(context: Context): void {
  context.command("completions", "Print a script that completes helix in your shell", [
    'eval "$(helix completions bash)"',
    "helix completions fish > ~/.config/fish/completions/helix.fish",
  ])
    .addArgument(new Argument("<shell>", "the shell").choices(SHELL_NAMES))
    .action(async (shell: string) => {
      print(completionScript(shell, await wholeTable()).trimEnd());
    });
}
