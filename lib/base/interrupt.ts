import { HelixError } from "./errors.ts";

/** The user stopped helix while it waited for a program. Let it pass: it is no failure of that program. */
export class Interrupted extends HelixError {}

function stopSignals(): Deno.Signal[] {
  if (Deno.build.os === "windows") return ["SIGINT", "SIGBREAK"];
  // Listening for a hang-up without a terminal would undo nohup.
  return Deno.stderr.isTerminal() ? ["SIGINT", "SIGTERM", "SIGHUP"] : ["SIGINT", "SIGTERM"];
}

/** Runs work during which Ctrl-C or a request to terminate aborts `signal` instead of ending helix on the spot. */
export async function interruptible<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const controller = new AbortController();
  const abort = (): void => controller.abort();
  const signals = stopSignals();
  for (const name of signals) Deno.addSignalListener(name, abort);
  try {
    return await work(controller.signal);
  } finally {
    for (const name of signals) Deno.removeSignalListener(name, abort);
  }
}
