// Times whole processes. Commands that are compared take turns, so that a busy machine slows them alike.
import { join } from "node:path";

/** A command to time. */
export interface Subject {
  argv: string[];
  cwd: string;
  stdin?: string;
  /** Untimed work before each run. */
  prepare?: () => void;
  /** What a run that did its job prints. Any other run stops the benchmark. */
  expect: RegExp;
}

export interface Timing {
  /** The median wall time. */
  ms: number;
  /** The peak resident memory, in millions of bytes. */
  mb: number;
}

/** Where the benchmark keeps its inputs, and the home of everything that it runs. */
export const SCRATCH: string = Deno.realPathSync(Deno.makeTempDirSync({ prefix: "helix-benchmark-" }));
globalThis.addEventListener("unload", () => Deno.removeSync(SCRATCH, { recursive: true }));

const ENV = {
  HOME: SCRATCH,
  PATH: "/usr/bin:/bin",
  NO_COLOR: "1",
  DO_NOT_TRACK: "1",
  DISABLE_TELEMETRY: "1",
  OPENSPEC_TELEMETRY: "0",
  OPENSPEC_NO_UPDATE_CHECK: "1",
};

/** Runs a command once, behind `wrapper` if there is one, and returns its wall time. */
export async function runOnce({ argv, cwd, stdin = "", prepare, expect }: Subject, wrapper: string[] = []) {
  prepare?.();
  const [program, ...args] = [...wrapper, ...argv];
  const streams = { stdin: "piped", stdout: "piped", stderr: "piped" } as const;
  const start = performance.now();
  const child = new Deno.Command(program, { args, cwd, clearEnv: true, env: ENV, ...streams }).spawn();
  const [{ stdout, stderr }] = await Promise.all([child.output(), new Blob([stdin]).stream().pipeTo(child.stdin)]);
  const ms = performance.now() - start;
  const output = new TextDecoder().decode(stdout) + new TextDecoder().decode(stderr);
  if (!expect.test(output)) throw new Error(`"${argv.join(" ")}" did not print ${expect}:\n${output.slice(-800)}`);
  return ms;
}

/** Times some commands side by side. The warm-up run, under GNU time, gives the memory. */
export async function compare(subjects: Subject[], runs: number): Promise<Timing[]> {
  const report = join(SCRATCH, "memory");
  const memory: number[] = [];
  for (const subject of subjects) {
    await runOnce(subject, ["/usr/bin/time", "--quiet", "--format=%M", `--output=${report}`]);
    memory.push(Number(Deno.readTextFileSync(report)) * 1024 / 1e6);
  }
  const times = subjects.map((): number[] => []);
  for (let run = 0; run < runs; run++) {
    for (const [index, subject] of subjects.entries()) times[index].push(await runOnce(subject));
  }
  return times.map((samples, index) => ({ ms: samples.sort((a, b) => a - b)[runs >> 1], mb: memory[index] }));
}

/** "123 ms, 45 MB". */
export function cell({ ms, mb }: Timing): string {
  return `${ms.toFixed(0)} ms, ${mb.toFixed(0)} MB`;
}

/** Prints one row of a Markdown table; with `header`, the rule below it too. */
export function row(cells: string[], header = false): void {
  console.log(`${header ? "\n" : ""}| ${cells.join(" | ")} |${header ? `\n|${"---|".repeat(cells.length)}` : ""}`);
}
