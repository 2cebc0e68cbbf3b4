import { InvalidArgumentError, Option } from "commander";
import { unknownName } from "../../base/suggest.ts";
import { FEWEST_RUNS, MOST_RUNS } from "../../scenarios/bench/verdict.ts";
import { type Context, withExamples } from "../context.ts";
import { print } from "../output.ts";
import { addLimitOptions, wholeNumber } from "../run_limits.ts";

function runCount(text: string): number {
  if (wholeNumber(text) <= MOST_RUNS) return Number(text);
  throw new InvalidArgumentError(`Give at most ${MOST_RUNS}.`);
}

async function measure(context: Context, name: string, right: string[], wrong: string[] = []): Promise<void> {
  const { INTRINSIC } = await import("../../scenarios/bench/intrinsic.ts");
  if (!Object.hasOwn(INTRINSIC, name)) throw unknownName("metric", name, Object.keys(INTRINSIC));
  const workspace = context.workspace();
  (await import("../../documents/load.ts")).requireRoot(workspace);
  print(`METRIC ${name}=${INTRINSIC[name](workspace, { right, wrong })}`);
}

export function register(context: Context): void {
  const command = context.command("bench", "Measure whether a change to the methodology helps", [
    "helix bench --write-baseline --candidate my-method --dry-run",
    "TEST_FUNCTIONAL=1 helix bench --tier live --write-baseline",
    "TEST_FUNCTIONAL=1 helix bench --tier live --candidate my-method",
    "TEST_FUNCTIONAL=1 helix bench --tier live --injection",
  ])
    .option("--write-baseline", "record this project's methodology as the baseline, under .helix/bench/")
    .option("--candidate <dir>", "compare the workflows/ and skills/ in this folder (default: this project's)")
    .addOption(new Option("--injection", "compare the other injection strategies").conflicts("candidate"))
    .addOption(
      new Option("--tier <tier>", "a scripted model, which only tests the bench, or a real one")
        .choices(["scripted", "live"]).default("scripted"),
    )
    .option("--runtime <id>", "claude-code, codex-cli, copilot-cli or ddx", "claude-code")
    .option("--runs <n>", "runs for each arm", runCount, FEWEST_RUNS)
    .option("--target <metric...>", "only these metrics can earn a keep, which then needs less evidence")
    .option("--brief <file>", "use this brief instead of the bundled one")
    .option("--out <dir>", "save each run's transcript and diff here")
    .option("--jobs <n>", "runs at a time", wholeNumber, 2);
  addLimitOptions(command)
    .option("--dry-run", "show the number of runs and their limits, and run nothing")
    .option("--json", "print JSON")
    .action(async (options) => (await import("../bench/run.ts")).bench(context, options));

  withExamples(command.command("measure <metric> [expected...]"), [
    "helix bench measure phantom-claims",
    "helix bench measure template-conformance prd adr",
    "helix bench measure concern-selection testing security-owasp --wrong go-std",
  ])
    .description("Print template-conformance, phantom-claims, concern-selection or stubs, for a metric definition")
    .option("--wrong <concern...>", "concerns that should not be selected")
    .action((name, expected, { wrong }) => measure(context, name, expected, wrong));
}
