import * as v from "valibot";
import { HelixError } from "../base/errors.ts";
import { type ProcessResult, runProcess } from "../base/process.ts";
import { readYaml } from "../base/yaml.ts";

function isPattern(source: string): boolean {
  try {
    return Boolean(new RegExp(source));
  } catch {
    return false;
  }
}

const metricSchema = v.object({
  name: v.string(),
  unit: v.nullish(v.string(), ""),
  direction: v.picklist(["lower", "higher"]),
  command: v.union([v.string(), v.array(v.union([v.string(), v.number()]))]),
  output_pattern: v.nullish(v.pipe(v.string(), v.check(isPattern, "Make it a valid regular expression"))),
  baseline: v.optional(v.unknown()),
  tolerance: v.nullish(
    v.union([
      v.pipe(v.number(), v.minValue(0, "Make it 0 or more")),
      v.pipe(v.string(), v.regex(/^±?\s*\d*\.?\d+\s*[%a-z]*$/i, 'Make it a number, or a share such as "5%"')),
    ]),
    0,
  ),
});

/** How one number is measured. */
export type Metric = v.InferOutput<typeof metricSchema>;

/** Reads a metric definition, or throws with its line and fix. */
export function readMetric(text: string, path: string): Metric {
  return readYaml(text, { path }, metricSchema);
}

/** How far a value may fall short of `floor` and still be noise. "5%" is a share of the floor, unless the unit is %. */
export function toleranceAt({ tolerance, unit }: Metric, floor: number): number {
  if (typeof tolerance === "number") return tolerance;
  const amount = parseFloat(tolerance.replace("±", ""));
  return tolerance.endsWith("%") && !/^(?:%|percent)/i.test(unit) ? Math.abs(floor) * amount / 100 : amount;
}

/** By how much a value is better than another; negative when it is worse. */
export function gain({ direction }: Pick<Metric, "direction">, value: number, over: number): number {
  // Rounding keeps 80.1 - 80.2 from exceeding a tolerance of 0.1.
  return Number((direction === "higher" ? value - over : over - value).toPrecision(12));
}

/** The last value that a command's output gives for the metric. */
function valueIn({ name, output_pattern }: Metric, output: string): number | undefined {
  const texts = output_pattern
    ? [...output.matchAll(new RegExp(output_pattern, "gm"))].map((match) => match[1] ?? match[0])
    : [...output.matchAll(/^\s*METRIC (.+?) *= *(\S+)/gm)].filter((match) => match[1] === name).map((match) =>
      match[2]
    );
  // "1,234" is a thousand and more, but "1,5" is refused rather than read as 1.
  const text = texts.at(-1)?.trim().replace(/,(?=\d{3}(?!\d))/g, "");
  const number = /^[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?(?=[%a-z]*$)/i.exec(text ?? "")?.[0];
  return Number.isFinite(Number(number)) ? Number(number) : undefined;
}

/**
 * Runs one of the project's own commands and returns its output, or throws saying how it failed.
 * `env`, if given, is its whole environment.
 */
export async function runProjectCommand(
  command: Metric["command"],
  cwd: string,
  timeoutSeconds: number,
  env?: Record<string, string>,
): Promise<ProcessResult> {
  const shell = Deno.build.os === "windows" ? ["cmd", "/c"] : ["/bin/sh", "-c"];
  const argv = typeof command === "string" ? [...shell, command] : command.map(String);
  const result = await runProcess(argv, { cwd, env, clearEnv: env !== undefined, timeoutMs: timeoutSeconds * 1000 });
  if (result.success) return result;
  if (result.ended === "timeout") throw new HelixError(`the command timed out after ${timeoutSeconds} s`);
  const lastLines = `${result.stdout}\n${result.stderr}`.trim().split(/\s*\n\s*/).slice(-3).join(" / ").slice(-300);
  throw new HelixError(`the command failed with exit code ${result.code}${lastLines && `: ${lastLines}`}`);
}

/** Measures a metric. Throws when its command fails, times out or prints no value. */
export async function measure(
  metric: Metric,
  cwd: string,
  timeoutSeconds: number,
  env?: Record<string, string>,
): Promise<number> {
  const { stdout, stderr } = await runProjectCommand(metric.command, cwd, timeoutSeconds, env);
  const value = valueIn(metric, stdout) ?? valueIn(metric, stderr);
  if (value !== undefined) return value;
  throw new HelixError(
    `the command printed no value: expected ${metric.output_pattern ?? `"METRIC ${metric.name}=<number>"`}`,
  );
}
