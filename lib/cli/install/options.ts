// The arguments that init, install, uninstall and doctor share.
import type { Command } from "commander";
import { HelixError } from "../../base/errors.ts";
import { namedRuntimes, type Runtime, RUNTIME_IDS } from "../../runtimes/runtimes.ts";

export interface GenieFlags {
  user?: boolean;
  shared?: boolean;
  profile?: string;
}

/** Adds the list of runtimes. `otherwise` says which are meant when none is named. */
export function withRuntimes(command: Command, otherwise: string, ids = RUNTIME_IDS): Command {
  return command.argument("[runtime...]", `${ids.join(", ")}. Default: ${otherwise}`);
}

export function withGenieFlags(command: Command): Command {
  return command
    .option("--shared", "genie: the whole workspace's copy, not your own")
    .option("--profile <name>", "genie: sign in with this profile of ~/.databrickscfg");
}

/** The runtimes named. Throws when a flag for Genie came without Genie, since it would do nothing. */
export function chosen(
  names: string[],
  { user, shared, profile }: GenieFlags,
): { runtimes: Runtime[]; genie: boolean } {
  const named = namedRuntimes(names);
  if (user && shared && named.genie && !named.runtimes.length) {
    throw new HelixError("--user is your own copy, and --shared is everyone's", { help: "Pass one of them" });
  }
  if (named.genie || (!shared && profile === undefined)) return named;
  throw new HelixError(`${shared ? "--shared" : "--profile"} is only for Genie`, {
    help: 'Name "genie" as the runtime, or leave the option out',
  });
}
