import { Interrupted, interruptible } from "../base/interrupt.ts";

/**
 * Does work on each item, `jobs` at a time, and returns the results in the items' order. After Ctrl-C or the first
 * error, `signal` aborts and nothing more starts; the error is thrown once all that was running has ended.
 */
export function inParallel<T, R>(
  items: readonly T[],
  jobs: number,
  work: (item: T, signal: AbortSignal) => Promise<R>,
): Promise<R[]> {
  return interruptible(async (interrupt) => {
    const stop = new AbortController();
    interrupt.addEventListener("abort", () => stop.abort(new Interrupted("Interrupted")));
    const results: R[] = [];
    const queue = items.entries();
    async function worker(): Promise<void> {
      for (const [index, item] of queue) {
        if (stop.signal.aborted) return;
        await work(item, stop.signal).then((result) => results[index] = result, (error) => stop.abort(error));
      }
    }
    await Promise.all(Array.from({ length: Math.min(jobs, items.length) }, worker));
    stop.signal.throwIfAborted();
    return results;
  });
}
