import { count } from "../../base/text.ts";
import { configure, fails } from "../../checks/verify.ts";
import { documentHash } from "../../documents/hash.ts";
import { type Assessment, assessPrinciples } from "../../principles/assess.ts";
import type { Tension } from "../../principles/coverage.ts";
import type { Principle } from "../../principles/parse.ts";
import type { ActivePrinciples } from "../../principles/resolve.ts";
import type { Workspace } from "../../project/project.ts";
import { formatFinding } from "../findings_text.ts";
import { print, printJson, style } from "../output.ts";

/** The assessment, with the marker's severities applied. */
export function assess(workspace: Workspace, active: ActivePrinciples): Assessment {
  const assessment = assessPrinciples(workspace, active);
  return { ...assessment, findings: configure(workspace, assessment.findings) };
}

export interface TensionJson {
  a: string;
  b: string;
  scenario: string;
  resolved: boolean;
  resolution?: string;
}

export function tensionJson({ a, b, scenario, resolution }: Tension): TensionJson {
  return { a: a.title, b: b.title, scenario, resolved: resolution !== undefined, resolution: resolution?.text };
}

/** What `helix principles --json` prints. */
export function principlesJson({ source, path, text }: ActivePrinciples, assessment: Assessment): object {
  return {
    source,
    path,
    hash: documentHash(text),
    principles: assessment.principles.map(({ title, text, line, number, modes }) => (
      { title, text, line, number, modes }
    )),
    tensions: assessment.tensions.map(tensionJson),
    findings: assessment.findings,
  };
}

/** Principles by number, each with its text below its title. */
export function formatPrinciples(principles: Principle[]): string {
  const width = String(principles.at(-1)?.number).length;
  const indent = " ".repeat(width + 4);
  return principles.map(({ number, title, text, modes }) => {
    const scope = modes.length ? style.dim(`  (${modes.join(", ")})`) : "";
    const lines = text ? text.split("\n").map((line) => (indent + line).trimEnd()) : [];
    return [`  ${String(number).padStart(width)}. ${style.bold(title)}${scope}`, ...lines].join("\n");
  }).join("\n");
}

function formatTensions(tensions: Tension[]): string {
  const state = ({ resolution }: Tension): string =>
    resolution ? style.green(resolution.compatible ? "compatible" : "resolved  ") : style.yellow("open      ");
  return [
    style.bold(tensions.length ? "Tensions" : "No tension found"),
    ...tensions.map((tension) => `  ${state(tension)}  ${tension.a.title} vs. ${tension.b.title}`),
    style.dim("helix finds only candidates, from wording. Other pairs may still pull apart."),
  ].join("\n");
}

/** Prints the principles in force, their tensions and the findings. Returns the exit code. */
export function showPrinciples(workspace: Workspace, active: ActivePrinciples, json = false): number {
  const assessment = assess(workspace, active);
  const { principles, tensions, findings } = assessment;
  if (json) printJson(principlesJson(active, assessment));
  else {
    const heading = active.source === "defaults"
      ? `${count(principles.length, "default principle")}. To write this project's own: helix frame`
      : `${principles.length ? count(principles.length, "principle") : "The text"} from ${active.path}`;
    const sections = [
      style.bold(heading),
      principles.length ? formatPrinciples(principles) : active.parts.body.trim(),
      principles.length > 1 && formatTensions(tensions),
      ...findings.map((finding) => formatFinding(finding)),
    ];
    print(sections.filter(Boolean).join("\n\n"));
  }
  return findings.some((finding) => fails(finding)) ? 1 : 0;
}
