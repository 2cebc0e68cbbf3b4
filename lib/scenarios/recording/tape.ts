import { runProcess } from "../../base/process.ts";
import type { Scenario } from "../format/scenario.ts";
import { scenarioText } from "../texts.ts";

/** A vhs script that replays a saved transcript, so that filming a live run does not pay for it twice. */
export function tapeOf({ id, name }: Scenario, runtime: string): string {
  return scenarioText("replay.tape", { id, name, runtime });
}

/** Films the transcript that is in a runtime's folder of recordings. Returns why it could not, if it could not. */
export async function film(
  folder: string,
  scenario: Scenario,
  runtime: string,
  signal?: AbortSignal,
): Promise<string | undefined> {
  const stdin = tapeOf(scenario, runtime);
  // With VHS_PUBLISH set, vhs would upload the film.
  const env = { VHS_PUBLISH: "false" };
  const { success, stderr } = await runProcess(["vhs", "-"], { cwd: folder, env, stdin, timeoutMs: 180_000, signal });
  return success ? undefined : stderr.trim().split("\n").at(-1) || "it did not finish";
}
