import { type Command, InvalidArgumentError } from "commander";
import { HelixError } from "../base/errors.ts";
import type { Caps, Driver } from "../runtimes/headless/driver.ts";

/** What `addLimitOptions` reads from the command line. */
export interface LimitOptions {
  model?: string;
  timeout?: number;
  maxTurns?: number;
  maxCost?: number;
}

const DEFAULT_CAPS: Required<Caps> = { seconds: 1800, turns: 150, costUsd: 5 };

function positive(text: string): number {
  if (Number(text) > 0 && Number.isFinite(Number(text))) return Number(text);
  throw new InvalidArgumentError("Give a number above 0.");
}

/** Parses an option that counts something. */
export function wholeNumber(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a whole number above 0.");
}

/** Adds the options that choose a run's model and say when it is stopped. */
export function addLimitOptions(command: Command, { seconds, turns, costUsd }: Required<Caps> = DEFAULT_CAPS): Command {
  return command
    .option("--model <name>", "the runtime's model")
    .option("--timeout <seconds>", `stop a run after this long (default: ${seconds})`, positive)
    .option("--max-turns <count>", `stop a run after this many turns (default: ${turns})`, wholeNumber)
    .option("--max-cost <dollars>", `stop a Claude Code run at this cost (default: ${costUsd})`, positive);
}

/** The caps for one run. Throws rather than accept a cost cap that the runtime would not apply. */
export function capsFor(driver: Driver, { timeout, maxTurns, maxCost }: LimitOptions): Caps {
  const caps = { seconds: timeout ?? DEFAULT_CAPS.seconds, turns: maxTurns ?? DEFAULT_CAPS.turns };
  if (driver.ownCaps.includes("cost")) return { ...caps, costUsd: maxCost ?? DEFAULT_CAPS.costUsd };
  if (maxCost === undefined) return caps;
  throw new HelixError(`${driver.label} cannot stop at a cost`, { help: "Limit it with --max-turns and --timeout" });
}

/** Caps in words. */
export function describeCaps({ seconds, turns, costUsd }: Caps): string {
  return `${seconds} s, ${turns} turns${costUsd ? `, $${costUsd}` : ""}`;
}
