// The command lines that agents run all the time. Loading the command tree would add a tenth to their time.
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

/** Runs a command line if it is one of those, exactly as helix writes it, and gives its exit code. */
export function shortcut(args: string[]): Promise<number> | undefined {
  const line = args.join("\n");
  if (line === "principles\n--preamble") return showPreamble();
  const [, event, origin] = /^hook\n(\w+)\n--from\n(\w[\w-]*)$/.exec(line) ?? [];
  if (event) return import("./hook.ts").then(({ answerHook }) => answerHook(event, origin, ".")).then(() => 0);
}
