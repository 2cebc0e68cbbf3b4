import { HelixError, systemReason } from "./errors.ts";
import { Interrupted, interruptible } from "./interrupt.ts";
import { groupsUnder, signalGroups, spawnGroup } from "./process_tree.ts";
import { findProgram } from "./programs.ts";

export interface ProcessOptions {
  cwd?: string;
  /** Added to helix's own environment, or with `clearEnv` the whole environment. Its PATH finds the program. */
  env?: Record<string, string>;
  clearEnv?: boolean;
  /** The program's input. Without it, the program reads an end of file. */
  stdin?: string;
  timeoutMs?: number;
  signal?: AbortSignal;
  /** Gets each line of output as it arrives, without its line end. */
  onLine?: (line: string, stream: "stdout" | "stderr") => void;
}

export interface ProcessResult {
  /** Whether the program ended by itself, or helix ended it. */
  ended: "exited" | "timeout" | "aborted";
  /** Whether it ended by itself with exit code 0. */
  success: boolean;
  code: number;
  /** The output, or its last 16 million characters. */
  stdout: string;
  stderr: string;
  durationMs: number;
}

const KEPT_CHARACTERS = 16_000_000;
/** How long a program has to tidy up after being asked to stop. */
const GRACE_MS = 2000;
/** The longest wait that a timer can count. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Waits for a promise, but no longer than this. */
async function within(milliseconds: number, promise: Promise<unknown>): Promise<void> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const late = new Promise((resolve) => timer = setTimeout(resolve, Math.min(milliseconds, LONGEST_TIMER_MS)));
  await Promise.race([promise, late]).finally(() => clearTimeout(timer));
}

function tail(text: string): string {
  return text.length > 2 * KEPT_CHARACTERS ? text.slice(-KEPT_CHARACTERS) : text;
}

async function collect(reader: ReadableStreamDefaultReader<Uint8Array>, onLine: (line: string) => void) {
  const decoder = new TextDecoder();
  let text = "";
  let unfinished = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const piece = decoder.decode(chunk.value, { stream: true });
    text = tail(text + piece);
    const lines = piece.split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = tail(lines.pop()!);
    for (const line of lines) onLine(line.endsWith("\r") ? line.slice(0, -1) : line);
  }
  if (unfinished) onLine(unfinished);
  return text.slice(-KEPT_CHARACTERS);
}

function start([name, ...args]: readonly string[], options: ProcessOptions): Deno.ChildProcess {
  const { cwd, env, clearEnv } = options;
  const program = findProgram(name ?? "", env?.PATH ?? (clearEnv ? "" : undefined), cwd);
  if (!program) {
    const help = /[\\/]/.test(name)
      ? "Check the path, and that the file is executable"
      : "Install it, or add it to PATH";
    throw new HelixError(`Cannot run "${name}": no such program`, { help });
  }
  try {
    const stdin = options.stdin === undefined ? "null" : "piped";
    return spawnGroup(program, args, { cwd, env, clearEnv, stdin, stdout: "piped", stderr: "piped" });
  } catch (error) {
    throw new HelixError(`Cannot run "${name}": ${systemReason(error)}`);
  }
}

/** Waits until the program exits, time is up or a signal aborts, and says which. */
async function waitForEnd(child: Deno.ChildProcess, signals: AbortSignal[], timeoutMs = Infinity) {
  let ended: ProcessResult["ended"] = "timeout";
  let abort = (): void => {};
  const aborted = new Promise<"aborted">((resolve) => abort = () => resolve("aborted"));
  for (const signal of signals) signal.addEventListener("abort", abort);
  if (signals.some((signal) => signal.aborted)) abort();
  const exited = child.status.then(() => "exited" as const);
  await within(timeoutMs, Promise.race([exited, aborted]).then((how) => ended = how));
  for (const signal of signals) signal.removeEventListener("abort", abort);
  return ended as ProcessResult["ended"];
}

async function stopTree(child: Deno.ChildProcess): Promise<void> {
  const groups = groupsUnder(child.pid);
  signalGroups(groups, "SIGTERM");
  await within(GRACE_MS, child.status);
  signalGroups([...groups, ...groupsUnder(child.pid)], "SIGKILL");
}

async function supervise(argv: readonly string[], options: ProcessOptions, signals: AbortSignal[]) {
  const started = performance.now();
  const child = start(argv, options);
  // A program may exit without reading its input.
  if (options.stdin !== undefined) new Blob([options.stdin]).stream().pipeTo(child.stdin).catch(() => {});
  const readers = { stdout: child.stdout.getReader(), stderr: child.stderr.getReader() };
  const read = (stream: "stdout" | "stderr") => collect(readers[stream], (line) => options.onLine?.(line, stream));
  const output = Promise.all([read("stdout"), read("stderr")]);
  const broken = new AbortController();
  const drained = output.catch(() => broken.abort());

  const ended = await waitForEnd(child, [...signals, broken.signal], options.timeoutMs);
  if (ended !== "exited") await stopTree(child);
  else if (Deno.build.os !== "windows") signalGroups([child.pid], "SIGKILL");
  const { code } = await child.status;

  // A daemon may hold the pipes for ever. Many short waits let output through even when helix itself is busy.
  for (let round = 0; round < 20; round++) await within(50, drained);
  await Promise.all([readers.stdout.cancel(), readers.stderr.cancel()]);
  const [stdout, stderr] = await output;
  const durationMs = Math.round(performance.now() - started);
  return { ended, success: ended === "exited" && code === 0, code, stdout, stderr, durationMs };
}

/**
 * Runs a program with its arguments, never through a shell, and captures its output. A timeout or an abort ends its
 * whole process tree, and what it leaves running in the background ends with it; only a daemon that detached itself
 * lives on.
 *
 * Throws a `HelixError` when the program cannot be started. On Ctrl-C it ends the tree and throws `Interrupted`,
 * unless `signal` aborted too: pass the one from `interruptible` to get a result instead.
 */
export function runProcess(argv: readonly string[], options: ProcessOptions = {}): Promise<ProcessResult> {
  return interruptible(async (interrupt) => {
    const result = await supervise(argv, options, options.signal ? [interrupt, options.signal] : [interrupt]);
    if (interrupt.aborted && !options.signal?.aborted) throw new Interrupted(`Interrupted while running "${argv[0]}"`);
    return result;
  });
}
