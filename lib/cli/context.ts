import type { Command } from "commander";
import { Invocation } from "./invocation.ts";

/** An invocation with the command tree that it is read by. */
export class Context extends Invocation {
  constructor(readonly program: Command) {
    super(() => program.opts());
  }

  /** Adds a top-level command whose help opens with these example lines. */
  command(usage: string, summary: string, examples: string[]): Command {
    return withExamples(this.program.command(usage).description(summary), examples);
  }
}

/** Makes a command's help open with example lines. */
export function withExamples(command: Command, examples: string[]): Command {
  return command.addHelpText("before", `Examples:\n${examples.map((line) => `  ${line}\n`).join("")}`);
}
