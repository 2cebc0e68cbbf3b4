import { describeError, HelixError, Refusal } from "../base/errors.ts";
import { requireText } from "../base/files.ts";
import type { Finding } from "../base/findings.ts";
import { Interrupted } from "../base/interrupt.ts";
import { confine } from "../base/paths.ts";
import { unknownName } from "../base/suggest.ts";
import { count } from "../base/text.ts";
import { isUncheckedClaims } from "../checks/claims/check.ts";
import { fails, verifyProject } from "../checks/verify.ts";
import type { Marker } from "../project/marker.ts";
import type { Flow, Project } from "../project/project.ts";
import { type FindingClasses, readClasses, whyNoGate } from "./finding_classes.ts";
import { gain, measure, type Metric, readMetric, runProjectCommand, toleranceAt } from "./metrics.ts";
import { moveFloor, readRatchets } from "./ratchets.ts";

type Gate = Marker["gates"][number];

/** One part of a gate. A skipped check has not passed, but fails nothing either. */
export interface GateCheck {
  name: string;
  passed: boolean;
  skipped?: boolean;
  detail: string;
  /** For a metric: what was measured, and against which floor. */
  value?: number;
  floor?: number;
}

export interface GateReport {
  /** No check failed. */
  passed: boolean;
  /** Every check ran and passed, so the work is verified and no class of finding can silently return. */
  converged: boolean;
  checks: GateCheck[];
  /** The findings behind the failed checks. */
  findings: Finding[];
}

export interface CommandOptions {
  /** Why the commands are not run, when they are not. */
  skip?: string;
  /** Move floors up to better values. */
  raise?: boolean;
  onStart?: (name: string) => void;
}

function metricOf({ dir }: Project, path: string): Metric {
  return readMetric(requireText(confine(dir, path), path), path);
}

/** The committed floor, or until there is one, the definition's measured baseline. */
function floorOf({ dir }: Project, name: string, { baseline }: Metric): number | undefined {
  return readRatchets(dir).get(name)?.floor ?? (typeof baseline === "number" ? baseline : undefined);
}

async function checkRatchet(
  project: Project,
  { name, timeout }: Gate,
  metric: Metric,
  raise?: boolean,
): Promise<GateCheck> {
  const floor = floorOf(project, name, metric);
  const value = await measure(metric, project.dir, timeout);
  const measured = `${value} ${metric.unit}`.trim();
  if (raise && (floor === undefined || gain(metric, value, floor) > 0)) {
    moveFloor(project.dir, name, value);
    return {
      name,
      passed: true,
      value,
      floor: value,
      detail: `${measured}; the floor moved from ${floor ?? "none"} to it`,
    };
  }
  if (floor === undefined) {
    return { name, passed: false, value, detail: `${measured}, but there is no floor. Record it: helix gate --raise` };
  }
  const [delta, tolerance] = [gain(metric, value, floor), toleranceAt(metric, floor)];
  const verdict = delta < 0 ? `${-delta} worse` : delta > 0 ? `${delta} better` : "level";
  const detail = `${measured} against a floor of ${floor}: ${verdict} (tolerance ${tolerance})`;
  return { name, passed: -delta <= tolerance, value, floor, detail };
}

async function checkGate(project: Project, gate: Gate, options: CommandOptions): Promise<GateCheck> {
  const { name, run, timeout } = gate;
  try {
    const metric = gate.metric ? metricOf(project, gate.metric) : undefined;
    const command = metric?.command ?? run;
    if (!command?.length || (metric && run)) throw new HelixError('give it either "metric" or "run" in .helix.yml');
    const shown = typeof command === "string" ? command : command.join(" ");
    if (options.skip) return { name, passed: false, skipped: true, detail: `${options.skip}: ${shown}` };
    options.onStart?.(name);
    if (metric) return await checkRatchet(project, gate, metric, options.raise);
    await runProjectCommand(command, project.dir, timeout);
    return { name, passed: true, detail: gate.concern ? `${shown} (concern ${gate.concern})` : shown };
  } catch (error) {
    if (!(error instanceof HelixError) || error instanceof Interrupted) throw error;
    return { name, passed: false, detail: [describeError(error), error.details.help].filter(Boolean).join(". ") };
  }
}

/** Runs what the marker lists under `gates`, and nothing else: the metrics first, then the concern gates. */
export async function commandChecks(project: Project, options: CommandOptions): Promise<GateCheck[]> {
  const checks: GateCheck[] = [];
  for (const gate of project.marker.gates.toSorted((a, b) => Number(!a.metric) - Number(!b.metric))) {
    checks.push(await checkGate(project, gate, options));
  }
  return checks;
}

/** A check that passes when there are none of these findings. */
export function findingsCheck(name: string, findings: Finding[], noun: string): GateCheck {
  return { name, passed: !findings.length, detail: findings.length ? count(findings.length, noun) : `no ${noun}s` };
}

/** Passes when every class of finding names a gate that can fail. */
export function classesCheck(project: Project, classes: FindingClasses): GateCheck {
  const open = [...classes].flatMap(([name, gate]) => whyNoGate(project, gate)?.replace(/^/, `${name}: `) ?? []);
  const detail = open.length
    ? `${open.join("; ")}. Once a gate catches one: helix gate class NAME --gate GATE`
    : `${count(classes.size, "class", "classes")} recorded, none without a gate`;
  return { name: "finding classes", passed: !open.length, detail };
}

export const isPhantom = ({ rule }: Finding): boolean => rule === "phantom-claim";

/** Sums up some checks. */
export function gateReport(checks: GateCheck[], findings: Finding[]): GateReport {
  const passed = checks.every(({ passed, skipped }) => passed || skipped);
  return { passed, converged: checks.every(({ passed }) => passed), checks, findings };
}

/** The whole gate. Phantom claims count even when the baseline has accepted them. */
export async function runGate(project: Project, flows: Flow[], options: CommandOptions): Promise<GateReport> {
  const { all, findings, graphs } = verifyProject(project, flows);
  const errors = findings.filter((finding) => fails(finding) && !isPhantom(finding));
  const phantoms = all.filter(isPhantom);
  const unchecked = phantoms.length ? undefined : all.find(isUncheckedClaims);
  return gateReport([
    findingsCheck("verify", errors, "error"),
    unchecked
      ? { name: "claims", passed: false, skipped: true, detail: unchecked.message }
      : findingsCheck("claims", phantoms, "phantom claim"),
    ...await commandChecks(project, options),
    classesCheck(project, readClasses(project, graphs)),
  ], [...errors, ...phantoms]);
}

/** Lowers a gate's floor and records why. Returns the floor that it had. */
export function lowerFloor(project: Project, name: string, to: number, reason: string): number {
  const gates = project.marker.gates.filter(({ metric }) => metric);
  const gate = gates.find((gate) => gate.name === name);
  if (!gate) throw unknownName("metric gate", name, gates.map(({ name }) => name));
  const metric = metricOf(project, gate.metric!);
  const from = floorOf(project, name, metric);
  if (from === undefined || gain(metric, to, from) >= 0) {
    const message = from === undefined ? `${name} has no floor yet` : `${to} is no worse than the floor of ${from}`;
    throw new Refusal(message, { help: 'A floor rises only to a measured value: run "helix gate --raise"' });
  }
  moveFloor(project.dir, name, to, { from, reason });
  return from;
}
