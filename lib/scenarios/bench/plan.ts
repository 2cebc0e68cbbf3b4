// Decides what a bench will run. Everything that would void its verdict is refused here, before anything is spent.
import { Refusal } from "../../base/errors.ts";
import { unknownName } from "../../base/suggest.ts";
import type { Content } from "../../project/content.ts";
import type { Project } from "../../project/project.ts";
import { type Arm, armOf } from "./arm.ts";
import { type Baseline, readBaseline, requireReplaceable } from "./baseline.ts";
import { CONFORMANCE } from "./intrinsic.ts";
import type { Setting } from "./trial.ts";
import { requireEnoughRuns, type Scoring } from "./verdict.ts";

const STRATEGIES = ["full", "selective", "none"] as const;

/** What the user asks of a bench. With none of the first three, the project's content is the candidate. */
export interface Request {
  writeBaseline?: boolean;
  candidate?: Content;
  injection?: boolean;
  /** For each arm. */
  runs: number;
  /** The metrics that the change is meant to improve. Default: all. */
  targets?: string[];
}

export interface Plan {
  /** The project's folder, which holds the baselines. */
  dir: string;
  setting: Setting;
  runs: number;
  /** The arm to record as the baseline, or else the one recorded earlier. With neither there can be no verdict. */
  record?: Arm;
  baseline?: Baseline;
  candidates: { arm: Arm; scoring: Scoring }[];
  warnings: string[];
}

type Reference = Pick<Arm, "injection" | "hashes">;

function candidateArms(current: Arm, reference: Reference, request: Request): Arm[] {
  if (request.candidate) return [armOf("candidate", request.candidate, reference.injection)];
  if (!request.injection) return request.writeBaseline ? [] : [current];
  if (current.hashes.content !== reference.hashes.content) {
    throw new Refusal("No verdict on injection: the methodology has changed since the baseline too", {
      help: "Add --write-baseline",
    });
  }
  return STRATEGIES.filter((injection) => injection !== reference.injection)
    .map((injection) => ({ ...current, name: `injection-${injection}`, injection }));
}

export function planBench({ dir, content, marker }: Project, setting: Setting, request: Request): Plan {
  const { metrics, turns } = setting.brief;
  const names = metrics.map(({ name }) => name);
  const wanted = [...new Set(request.targets ?? names)];
  for (const name of wanted) if (!names.includes(name)) throw unknownName("metric", name, names);
  if (setting.driver.id === "ddx" && turns.length > 1) {
    throw new Refusal("DDx cannot continue a conversation", { help: "Give it a brief of one turn" });
  }

  const current = armOf(request.writeBaseline ? "baseline" : "current", content, marker.injection);
  const record = request.writeBaseline ? current : undefined;
  if (record) requireReplaceable(dir, setting);
  const baseline = record ? undefined : readBaseline(dir, setting);
  const reference = baseline ?? current;
  const { runs } = request;
  requireEnoughRuns(baseline?.trials.length ?? runs, runs, { metrics, targets: wanted });

  const warnings: string[] = [];
  const candidates = candidateArms(current, reference, request).map((arm) => {
    if (
      (baseline || record) && arm.hashes.content === reference.hashes.content && arm.injection === reference.injection
    ) {
      warnings.push("The methodology is the same as the baseline's, so only noise or a change in helix can show");
    }
    // Asking for fewer sections would otherwise count as conforming better.
    const rescaled = arm.hashes.sections !== reference.hashes.sections && wanted.includes(CONFORMANCE);
    if (rescaled) warnings.push(`The required sections have changed, so a gain in ${CONFORMANCE} earns no keep`);
    return { arm, scoring: { metrics, targets: wanted.filter((name) => !rescaled || name !== CONFORMANCE) } };
  });
  return { dir, setting, runs, record, baseline, candidates, warnings };
}

/** Every arm that a plan runs. */
export function armsOf({ record, candidates }: Plan): Arm[] {
  return [...record ? [record] : [], ...candidates.map(({ arm }) => arm)];
}
