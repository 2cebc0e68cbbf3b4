import { count } from "../../base/text.ts";
import type { Check } from "../../runtimes/doctor/check.ts";
import { examine, type Section } from "../../runtimes/doctor/examine.ts";
import { GENIE } from "../../runtimes/runtimes.ts";
import type { Context } from "../context.ts";
import { chosen, type GenieFlags, withGenieFlags, withRuntimes } from "../install/options.ts";
import { columns, print, printJson, style } from "../output.ts";

const COLOURS = { ok: style.green, warning: style.yellow, error: style.red };

function rowsOf({ status, message, help }: Check): string[][] {
  return [[COLOURS[status](status), message], ...help ? [["", `${style.cyan("help")}: ${help}`]] : []];
}

async function doctor(context: Context, names: string[], options: GenieFlags & { json?: boolean }): Promise<void> {
  const { runtimes, genie } = chosen(names, options);
  const env = Deno.env.toObject();
  const sections: Section[] = runtimes.length || !genie ? examine(context.cwd, runtimes, env) : [];
  if (genie) {
    const { checkGenie } = await import("../../runtimes/genie/check.ts");
    sections.push({ ...GENIE, checks: await checkGenie(context.project().content, { ...options, env }) });
  }
  const statuses = sections.flatMap(({ checks }) => checks.map(({ status }) => status));
  const [errors, warnings] = ["error", "warning"].map((wanted) => statuses.filter((one) => one === wanted).length);
  if (errors) context.exitCode = 1;
  if (options.json) return printJson({ errors, warnings, sections });
  for (const { label, checks } of sections) print(`${style.bold(label)}\n${columns(checks.flatMap(rowsOf), "  ")}\n`);
  print(`${count(errors, "error")}, ${count(warnings, "warning")}`);
}

export function register(context: Context): void {
  const command = context.command("doctor", "Check that each coding agent will load the skill and run the hooks", [
    "helix doctor",
    "helix doctor codex-cli",
    "helix doctor genie --shared",
  ]).option("--json", "print the checks as JSON");
  withGenieFlags(withRuntimes(command, "those installed or found, but never genie"))
    .action((names, options) => doctor(context, names, options));
}
