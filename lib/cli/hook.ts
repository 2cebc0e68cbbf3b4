import { readCall } from "../runtimes/hooks/call.ts";
import { respond } from "../runtimes/hooks/respond.ts";
import { printError, printJson } from "./output.ts";

function readInput(): string {
  if (Deno.stdin.isTerminal()) return "";
  const [decoder, chunk] = [new TextDecoder(), new Uint8Array(2 ** 16)];
  let text = "";
  for (let size; (size = Deno.stdin.readSync(chunk));) {
    text += decoder.decode(chunk.subarray(0, size), { stream: true });
  }
  return text;
}

/** Answers the event on standard input. Never throws: runtimes drop the prompt or deny the tool when a hook fails. */
export async function answerHook(event: string | undefined, origin: string, cwd: string): Promise<void> {
  try {
    const reply = await respond(event, readCall(readInput(), origin, cwd, Deno.env.toObject()));
    if (reply) printJson(reply);
  } catch (error) {
    printError(error);
  }
}
