import type { Context } from "../context.ts";
import { answerHook } from "../hook.ts";

export function register(context: Context): void {
  context.command("hook", "Called by coding agents: delivers the principles and guards their file", [
    "helix hook start   print what a new conversation gets",
  ])
    .argument("[event]", "start, subagent or guard; the runtime's event comes as JSON on standard input")
    .option("--from [origin]", "the settings file that holds the hook, such as codex-project")
    .allowUnknownOption()
    .allowExcessArguments()
    .action((event, { from }: { from?: string | true }) => answerHook(event, String(from), context.cwd));
}
