import { Option } from "commander";
import type { Context } from "../context.ts";
import { registerExpectations } from "../verify/expectations.ts";
import { verify } from "../verify/run.ts";

export function register(context: Context): void {
  const command = context.command("verify [paths...]", "Check the documents, offline", [
    "helix verify",
    "helix verify docs/helix/01-frame/prd.md",
    "helix verify --write-baseline && helix verify --strict",
  ])
    .option("--strict", "fail on warnings too")
    .option("--rule <name>", "show every finding of this one rule")
    .addOption(
      new Option("--format <format>", "how to print").choices(["text", "json", "sarif", "github"]).default("text"),
    )
    .option("--json", "the same as --format json")
    .addOption(new Option("--write-baseline", "accept today's findings, so that only new ones fail").conflicts("rule"))
    .action((paths: string[], options) => verify(context, paths, options));
  registerExpectations(context, command);
}
