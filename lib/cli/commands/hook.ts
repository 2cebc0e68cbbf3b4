import { readCall } from "../../runtimes/hooks/call.ts";
import { respond } from "../../runtimes/hooks/respond.ts";
import type { Context } from "../context.ts";
import { printError, printJson } from "../output.ts";

function readInput(): string {
  if (Deno.stdin.isTerminal()) return "";
  const [decoder, chunk] = [new TextDecoder(), new Uint8Array(2 ** 16)];
  let text = "";
  for (let size; (size = Deno.stdin.readSync(chunk));) {
    text += decoder.decode(chunk.subarray(0, size), { stream: true });
  }
  return text;
}

export function register(context: Context): void {
  context.command("hook", "Called by coding agents: delivers the principles and guards their file", [
    "helix hook start   print what a new conversation gets",
  ])
    .argument("[event]", "start, subagent or guard; the runtime's event comes as JSON on standard input")
    .option("--from [origin]", "the settings file that holds the hook, such as codex-project")
    // Runtimes drop the prompt or deny the tool when a hook fails, so nothing here is an error.
    .allowUnknownOption()
    .allowExcessArguments()
    .action(async (event: string | undefined, { from }: { from?: string | true }) => {
      try {
        const reply = await respond(event, readCall(readInput(), String(from), context.cwd, Deno.env.toObject()));
        if (reply) printJson(reply);
      } catch (error) {
        printError(error);
      }
    });
}
