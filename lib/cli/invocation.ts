import { resolve } from "node:path";
import { Refusal } from "../base/errors.ts";
import { chooseFlow, findProject, type Project, type Workspace } from "../project/project.ts";
import { printError } from "./output.ts";

/** What every command gets from the command line as a whole, and how it ends. */
export class Invocation {
  /** 0 unless the command found something or refused. */
  exitCode = 0;
  /** The exit code if the command cannot run. */
  errorCode = 2;

  constructor(readonly globals: () => { C?: string; flow?: string } = () => ({})) {}

  /** The absolute working directory, after `-C`. Paths on the command line are relative to it. */
  get cwd(): string {
    return resolve(this.globals().C ?? ".");
  }

  /** The value of `--flow`. */
  get flowName(): string | undefined {
    return this.globals().flow;
  }

  project(): Project {
    return findProject(this.cwd);
  }

  workspace(): Workspace {
    return chooseFlow(this.project(), this.flowName);
  }

  /** Does a command's work, says why if it fails, and gives the exit code. */
  async perform(work: (invocation: this) => unknown): Promise<number> {
    try {
      await work(this);
      return this.exitCode;
    } catch (error) {
      printError(error);
      return error instanceof Refusal ? 1 : this.errorCode;
    }
  }
}
