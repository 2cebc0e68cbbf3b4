import { findMode } from "../../modes/modes.ts";
import { assemblePrompt } from "../../modes/prompt.ts";
import type { Context } from "../context.ts";
import { print, printJson } from "../output.ts";

export function register(context: Context): void {
  context.command("prompt <mode> [request...]", "Print a mode's whole prompt", [
    "helix prompt design",
    'helix prompt evolve "Replace SQLite (ADR-001) with Postgres"',
  ])
    .option("--json", "print JSON")
    .action((name: string, request: string[], options: { json?: boolean }) => {
      const workspace = context.workspace();
      const mode = findMode(workspace.content, name);
      const prompt = assemblePrompt(workspace, mode, request.join(" "));
      if (options.json) printJson({ mode: mode.name, prompt });
      else print(prompt);
    });
}
