import * as v from "valibot";
import { requireText } from "../../base/files.ts";
import { validate } from "../../base/schema.ts";
import { parseJson } from "../../base/state.ts";

const resultsSchema = v.object({
  results: v.array(v.object({
    scenario: v.string(),
    name: v.optional(v.string()),
    runtime: v.string(),
    tier: v.string(),
    result: v.picklist(["pass", "fail", "skip"]),
    skip: v.nullish(v.string(), null),
    checks: v.optional(
      v.array(v.object({ name: v.string(), pass: v.boolean(), problems: v.optional(v.array(v.string()), []) })),
      [],
    ),
  })),
});

export type ScenarioResult = v.InferOutput<typeof resultsSchema>["results"][number];

/** Reads what `helix scenarios run --json` printed. `path` names the file in errors. */
export function readScenarioResults(file: string, path: string): ScenarioResult[] {
  return validate(resultsSchema, parseJson(requireText(file, path), path), path).results;
}
