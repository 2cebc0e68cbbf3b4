import { resolvePrinciples } from "../../principles/resolve.ts";
import type { Context } from "../context.ts";
import { printPreamble } from "../principles/preamble.ts";

export function register(context: Context): void {
  context.command("principles", "Show the principles in force, with their tensions and advice", [
    "helix principles",
    "helix principles --preamble",
  ])
    .option("--preamble", "print them exactly as an agent gets them")
    .option("--json", "print JSON")
    .action(async (options: { preamble?: boolean; json?: boolean }) => {
      const workspace = context.workspace();
      if (options.preamble) return printPreamble(workspace, options.json);
      // Loaded only here, so that the preamble never pays for the parser or the tension table.
      const { showPrinciples } = await import("../principles/show.ts");
      context.exitCode = showPrinciples(workspace, resolvePrinciples(workspace), options.json);
    });
}
