import { Option } from "commander";
import { HelixError, Refusal } from "../../base/errors.ts";
import { slugify } from "../../base/text.ts";
import { CLASSES, recordClasses, whyNoGate } from "../../modes/finding_classes.ts";
import { lowerFloor, runGate } from "../../modes/gate.ts";
import { RATCHETS } from "../../modes/ratchets.ts";
import { flowsInScope } from "../../project/project.ts";
import { type Context, withExamples } from "../context.ts";
import { formatGate } from "../gate_text.ts";
import { print, printJson, warn } from "../output.ts";

/** A launched run fails if it changes `.helix/`, so say so before it does. */
function refuseInRun(help: string): void {
  if (Deno.env.get("HELIX_RUN")) throw new Refusal("A run that helix launched may not change .helix/", { help });
}

async function gate(context: Context, options: { dryRun?: boolean; raise?: boolean; json?: boolean }): Promise<void> {
  if (options.raise) refuseInRun("Propose the new floor in your reply");
  const project = context.project();
  const report = await runGate(project, flowsInScope(project, context.flowName), {
    skip: options.dryRun ? "would run" : undefined,
    raise: options.raise,
    onStart: (name) => warn(`Running ${name}`),
  });
  if (options.json) printJson(report);
  else print(formatGate(report));
  context.exitCode = report.passed ? 0 : 1;
}

function lower(context: Context, name: string, value: string, reason: string): void {
  refuseInRun("Report the regression instead");
  const floor = value.trim() ? Number(value) : NaN;
  if (!Number.isFinite(floor)) throw new HelixError(`"${value}" is not a number`, { help: "Write it as 78.5" });
  if (!reason.trim()) {
    throw new HelixError("The reason is empty", { help: "Say why, and how the floor will be restored" });
  }
  const from = lowerFloor(context.project(), name, floor, reason);
  print(`Lowered the floor of ${name} from ${from} to ${floor}. Commit ${RATCHETS.path}, which holds the reason.`);
}

function recordClass(context: Context, name: string, gate: string | null): void {
  refuseInRun("End your reply with a FINDING_CLASS line instead");
  const project = context.project();
  const slug = slugify(name);
  if (!slug) throw new HelixError("The class needs a name", { help: "Give a short one, such as unescaped-html" });
  const problem = whyNoGate(project, gate);
  if (gate !== null && problem) {
    throw new Refusal(`Cannot record that gate: ${problem}`, { help: "Add the gate first" });
  }
  recordClasses(project.dir, new Map([[slug, gate]]));
  print(`Recorded ${slug} in ${CLASSES.path}: ${problem ?? `${gate} catches it`}.`);
}

export function register(context: Context): void {
  const command = context.command("gate", "Say whether the work has converged: verify, then the gates in .helix.yml", [
    "helix gate --dry-run",
    "helix gate",
    "helix gate --raise",
  ])
    .option("--dry-run", "show the commands without running them")
    .addOption(new Option("--raise", "move each floor up to a better measured value").conflicts("dryRun"))
    .option("--json", "print JSON")
    .action((options) => gate(context, options));
  withExamples(command.command("lower <gate> <value>"), [
    'helix gate lower coverage 78 --reason "Parser replaced; see W-12"',
  ])
    .description("Lower a floor, with a recorded reason")
    .requiredOption("--reason <text>", "why, and how it will be restored")
    .action((name: string, value: string, { reason }) => lower(context, name, value, reason));
  withExamples(command.command("class <name>"), ["helix gate class unescaped-html --gate tests"])
    .description("Record a class of finding, and the gate that now catches it")
    .option("--gate <gate>", "a name under gates in .helix.yml, or a rule that is an error")
    .action((name: string, { gate }) => recordClass(context, name, gate === "none" ? null : gate ?? null));
}
