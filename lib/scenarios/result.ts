import * as v from "valibot";

/** The tiers that `scenarios run` offers, from the weakest evidence to the strongest. */
export const TIERS = ["static", "scripted", "live"] as const;

export type Tier = (typeof TIERS)[number];

const checkResultSchema = v.object({ name: v.string(), pass: v.boolean(), problems: v.array(v.string()) });

export type CheckResult = v.InferOutput<typeof checkResultSchema>;

/** The shape of a result, for reading one back from its sidecar. */
export const resultSchema = v.object({
  scenario: v.string(),
  name: v.string(),
  core: v.boolean(),
  runtime: v.string(),
  /** `manual` is an outcome captured by hand, whose making helix did not see. */
  tier: v.picklist([...TIERS, "manual"]),
  result: v.picklist(["pass", "fail", "skip"]),
  /** `<runtime>:<reason>` */
  skip: v.nullable(v.string()),
  checks: v.array(checkResultSchema),
  seconds: v.number(),
  /** What the runtime said that a live run cost, if it says. */
  costUsd: v.optional(v.number()),
  /** Facts about the outcome's shape, for comparing runtimes. */
  structure: v.optional(v.array(v.string())),
});

/** How one scenario went on one runtime. */
export type Result = v.InferOutput<typeof resultSchema>;

const evidenceSchema = v.object({
  /** The modes that the agent announced in the graded turns. */
  modes: v.array(v.string()),
  transcript: v.string(),
  /** The changes to text files, as a unified diff. */
  diff: v.string(),
});

/** What a recording keeps of a run. */
export type Evidence = v.InferOutput<typeof evidenceSchema>;

/** The shape of a run, for reading one back from a container. */
export const runSchema = v.object({ result: resultSchema, evidence: v.optional(evidenceSchema) });

/** A result, with its evidence if an agent ran. */
export type Run = v.InferOutput<typeof runSchema>;

/** Which scenario, where, and on what evidence. */
export interface Subject {
  scenario: { id: string; name: string; core: boolean };
  runtime: string;
  tier: Result["tier"];
}

/** A check that passes when it has no problems. */
export function checkResult(name: string, problems: string[]): CheckResult {
  return { name, pass: !problems.length, problems: [...new Set(problems)] };
}

/** The result of these checks: a skip when there is a reason for one, and otherwise a pass only if they all pass. */
export function resultOf({ scenario, runtime, tier }: Subject, checks: CheckResult[], skipReason?: string): Result {
  const passed = checks.length > 0 && checks.every(({ pass }) => pass);
  return {
    scenario: scenario.id,
    name: scenario.name,
    core: scenario.core,
    runtime,
    tier,
    result: skipReason ? "skip" : passed ? "pass" : "fail",
    skip: skipReason ? `${runtime}:${skipReason}` : null,
    checks,
    seconds: 0,
  };
}

/** Each problem of a result, led by its check's name. */
export function problemsOf({ checks }: Result): string[] {
  return checks.flatMap(({ name, problems }) => problems.map((problem) => `${name}: ${problem}`));
}
