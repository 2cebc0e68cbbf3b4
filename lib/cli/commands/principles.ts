import { preamble } from "../../principles/preamble.ts";
import { resolvePrinciples } from "../../principles/resolve.ts";
import type { Context } from "../context.ts";
import { print } from "../output.ts";

export function register(context: Context): void {
  context.command("principles", "Show the principles in force", ["helix principles --preamble"])
    .option("--preamble", "print them exactly as an agent gets them")
    .action((options: { preamble?: boolean }) => {
      const workspace = context.workspace();
      const active = resolvePrinciples(workspace);
      print((options.preamble ? preamble(workspace, active) : active.parts.body).trimEnd());
    });
}
