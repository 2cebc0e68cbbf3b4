import { delimiter } from "node:path";
import { HelixError, Refusal } from "../../base/errors.ts";
import { cacheFolder, requireHome } from "../../base/home.ts";
import { interruptible } from "../../base/interrupt.ts";
import { ownCommand, writeLauncher } from "../../base/launcher.ts";
import { isWithin, realPath } from "../../base/paths.ts";
import type { Workspace } from "../../project/project.ts";
import type { Driver } from "../../runtimes/headless/driver.ts";
import { type AgentRun, requireProgram, runAgent } from "../../runtimes/headless/run.ts";
import type { Transcript } from "../../runtimes/headless/transcript.ts";
import { userRoot } from "../../runtimes/install/site.ts";
import { findRuntime } from "../../runtimes/runtimes.ts";
import type { Mode } from "../modes.ts";
import { type Judgment, openJudge } from "./judge.ts";
import { launchedPrompt } from "./prompt.ts";

export interface ModeRun extends Pick<AgentRun, "caps" | "model" | "resume" | "onProgress"> {
  driver: Driver;
  request: string;
  /** Whether to run the marker's gate commands afterwards, although the run could have changed what they do. */
  runGates?: boolean;
  /** Called once all is in order, just before the runtime starts. */
  onStart?: () => void;
}

export interface RunReport extends Judgment {
  transcript: Transcript;
}

/** Throws inside a run that helix launched, where starting agents would escape its caps and its scope. */
export function refuseToNest(help: string): void {
  const outer = Deno.env.get("HELIX_RUN");
  if (!outer) return;
  throw new Refusal(`Cannot launch a runtime from inside the ${outer} run that helix launched`, { help });
}

/** Runs work with a PATH on which `helix` is this helix, however it was started. */
async function withOwnPath<T>(work: (path: string) => Promise<T>): Promise<T> {
  // Hooks run `helix` outside a runtime's sandbox, and a sandboxed agent may write to the temporary folder.
  Deno.mkdirSync(cacheFolder(), { recursive: true });
  const bin = Deno.makeTempDirSync({ dir: cacheFolder(), prefix: "run-" });
  try {
    writeLauncher(bin, "helix", ownCommand());
    return await work([bin, Deno.env.get("PATH")].join(delimiter));
  } finally {
    Deno.removeSync(bin, { recursive: true });
  }
}

/**
 * Runs a mode on a runtime, with the least permission that it needs, and judges the result. A run that fails or is
 * interrupted still has a report. Throws, with nothing started, when the run cannot begin.
 */
export async function launchMode(workspace: Workspace, mode: Mode, run: ModeRun): Promise<RunReport> {
  const { driver, request, runGates, onStart, ...invocation } = run;
  refuseToNest('Load the mode with "helix prompt MODE" and carry on in this run');
  requireProgram(driver);
  const env = Deno.env.toObject();
  const home = requireHome(env);
  if (!workspace.active && isWithin(workspace.dir, realPath(home))) {
    throw new HelixError(`Cannot launch an agent in ${workspace.dir}: it is not a project`, {
      help: 'Go to the project\'s folder or name it with -C, and run "helix init" if it is new',
    });
  }
  const prompt = launchedPrompt(workspace, mode, request);
  const judge = openJudge(workspace, mode, { runtimeFolder: userRoot(findRuntime(driver.id), home, env), runGates });
  const permission = { write: mode.writes.length > 0, shell: mode.shell };
  onStart?.();
  const transcript = await interruptible((signal) =>
    withOwnPath((PATH) => {
      const launch = { env: { PATH, HELIX_RUN: mode.name } };
      return runAgent(driver, { ...invocation, cwd: workspace.dir, prompt, permission, launch, signal });
    })
  );
  return { transcript, ...await judge(transcript) };
}
