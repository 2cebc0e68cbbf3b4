import { type Command, Help } from "commander";
import { HelixError } from "../../base/errors.ts";
import { findMode, loadModes, type Mode } from "../../modes/modes.ts";
import { bundledContent } from "../../project/content.ts";
import { COMMANDS } from "../commands.ts";
import type { Context } from "../context.ts";
import { addLimitOptions, type LimitOptions } from "../run_limits.ts";

/** What `addRunOptions` reads from the command line. */
export interface RunOptions extends LimitOptions {
  runtime?: string;
  resume?: string;
  runGates?: boolean;
  json?: boolean;
}

/** Adds the options with which a command runs a mode on a runtime. The command adds `--json` itself. */
export function addRunOptions(command: Command): Command {
  return addLimitOptions(command.option("--runtime <runtime>", "run it on claude-code, codex-cli, copilot-cli or ddx"))
    .option("--resume <id>", "continue the conversation of an earlier run")
    .option("--run-gates", "afterwards run the gate commands in .helix.yml, which the run could have changed");
}

/** Runs a mode on the runtime that the options name. With none, shows what helix knows and launches nothing. */
export async function runMode(context: Context, name: string, request: string, options: RunOptions): Promise<void> {
  const workspace = context.workspace();
  const mode = findMode(workspace.content, name);
  if (options.runtime === undefined) {
    (await import("../modes/show.ts")).showMode(workspace, mode, request, options.json);
  } else {
    context.exitCode = await (await import("../modes/run.ts")).runOnRuntime(workspace, mode, request, options);
  }
}

/** The project's modes. If it cannot be read, help still works, and running a mode reports the fault. */
function knownModes(context: Context): Mode[] {
  try {
    return loadModes(context.project().content);
  } catch (error) {
    if (error instanceof HelixError) return loadModes(bundledContent);
    throw error;
  }
}

/** Lists these commands by name alone at the end of the help page. Hiding them would lose suggestions and completion. */
function listBriefly(program: Command, modes: Command[]): void {
  program.configureHelp({
    ...program.configureHelp(),
    formatHelp(command, help) {
      const others = help.visibleCommands(command).filter((child) => !modes.includes(child));
      const page = Help.prototype.formatHelp.call(
        help,
        command,
        Object.assign(help, { visibleCommands: () => others }),
      );
      const names = help.boxWrap(modes.map((mode) => mode.name()).join(", "), (help.helpWidth ?? 80) - 2);
      return `${page}\nModes, as in "helix evolve [request] [--runtime ID]":\n${names.replace(/^/gm, "  ")}\n`;
    },
  });
}

export function register(context: Context): void {
  const taken = new Set(["help", ...COMMANDS.flatMap(({ names }) => names)]);
  const isFree = (word: string): boolean => !taken.has(word) && Boolean(taken.add(word));
  const commands = knownModes(context).filter(({ name }) => isFree(name)).map(({ name, aliases, summary }) => {
    const command = context.command(`${name} [request...]`, summary, [
      `helix ${name}`,
      `helix ${name} "REQUEST" --runtime claude-code`,
    ]);
    return addRunOptions(command.aliases(aliases.filter(isFree)))
      .option("--json", "print JSON")
      .action((request: string[], options: RunOptions) => runMode(context, name, request.join(" "), options));
  });
  listBriefly(context.program, commands);
}
