// The command lines whose speed matters most. Loading the command tree would add up to a tenth to their time.
import type { Invocation } from "./invocation.ts";
import { printError } from "./output.ts";

async function showPreamble(): Promise<number> {
  try {
    const { chooseFlow, findProjectLazily } = await import("../project/lookup.ts");
    const { printPreamble } = await import("./principles/preamble.ts");
    printPreamble(chooseFlow(await findProjectLazily(Deno.cwd())));
    return 0;
  } catch (error) {
    printError(error);
    return 2;
  }
}

async function perform(work: (invocation: Invocation) => unknown): Promise<number> {
  return new (await import("./invocation.ts")).Invocation().perform(work);
}

/** Runs a command line if it is exactly one of those, and gives its exit code. */
export function shortcut(args: string[]): Promise<number> | undefined {
  const line = args.join("\n");
  if (line === "principles\n--preamble") return showPreamble();
  if (line === "verify") return perform(async (here) => (await import("./verify/run.ts")).verify(here, [], {}));
  if (args[0] === "install" && !args.some((word) => word.startsWith("-"))) {
    return perform(async (here) => (await import("./install/run.ts")).add(here, args.slice(1), {}));
  }
  const [, event, origin] = /^hook\n(\w+)\n--from\n(\w[\w-]*)$/.exec(line) ?? [];
  if (event) return import("./hook.ts").then(({ answerHook }) => answerHook(event, origin, ".")).then(() => 0);
}
