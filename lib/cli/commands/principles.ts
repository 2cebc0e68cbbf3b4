import { preamble } from "../../principles/preamble.ts";
import { resolvePrinciples } from "../../principles/resolve.ts";
import type { Context } from "../context.ts";
import { print, printJson, style, warn } from "../output.ts";

export function register(context: Context): void {
  context.command("principles", "Show the principles in force, with their tensions and advice", [
    "helix principles",
    "helix principles --preamble",
  ])
    .option("--preamble", "print them exactly as an agent gets them")
    .option("--json", "print JSON")
    .action(async (options: { preamble?: boolean; json?: boolean }) => {
      const workspace = context.workspace();
      const active = resolvePrinciples(workspace);
      if (!options.preamble) {
        // Loaded only here, so that the preamble never pays for the parser or the tension table.
        context.exitCode = (await import("../principles/show.ts")).showPrinciples(workspace, active, options.json);
        return;
      }
      const { source, path, findings } = active;
      const text = preamble(workspace, active).trimEnd();
      if (options.json) return printJson({ source, path, preamble: text, findings });
      for (const { path, message, help } of findings) warn(`${style.yellow("warning")}: ${path}: ${message}. ${help}`);
      print(text);
    });
}
