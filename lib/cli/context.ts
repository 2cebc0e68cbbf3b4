import { resolve } from "node:path";
import type { Command } from "commander";
import { chooseFlow, findProject, type Project, type Workspace } from "../project/project.ts";

/** What every command gets from the command line as a whole. */
export class Context {
  /** 0 unless the command found something or refused. */
  exitCode = 0;
  /** The exit code if the command cannot run. */
  errorCode = 2;

  constructor(readonly program: Command) {}

  /** The absolute working directory, after `-C`. Paths on the command line are relative to it. */
  get cwd(): string {
    return resolve(this.program.opts().C ?? ".");
  }

  /** The value of `--flow`. */
  get flowName(): string | undefined {
    return this.program.opts().flow;
  }

  project(): Project {
    return findProject(this.cwd);
  }

  workspace(): Workspace {
    return chooseFlow(this.project(), this.flowName);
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
