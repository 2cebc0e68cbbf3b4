import { join } from "node:path";
import * as v from "valibot";
import { requireText } from "../base/files.ts";
import { type Rule, RULES } from "../base/rules.ts";
import { readState, type StateFormat, writeState } from "../base/state.ts";
import { slugify } from "../base/text.ts";
import { withLock } from "../base/write.ts";
import { readMarkdown } from "../documents/markdown.ts";
import type { Graph } from "../graph/graph.ts";
import type { Project } from "../project/project.ts";

/** Kinds of defect that reviews found, each with the gate that now catches it, or null. */
export type FindingClasses = Map<string, string | null>;

export const CLASSES: StateFormat<{ classes: Record<string, { gate: string | null }> }> = {
  path: ".helix/finding-classes.json",
  version: 1,
  schema: v.object({ classes: v.record(v.string(), v.object({ gate: v.nullable(v.string()) })) }),
};

function recordedClasses(dir: string): FindingClasses {
  return new Map(Object.entries(readState(dir, CLASSES)?.classes ?? {}).map(([name, { gate }]) => [name, gate]));
}

/** The recorded classes, and those that a review report names but that nobody recorded. */
export function readClasses({ dir }: Project, graphs: Graph[]): FindingClasses {
  const reports = graphs.flatMap(({ documents }) => documents).filter(({ path }) => /\/RV-[^/]*$/.test(path));
  const reported = reports.flatMap(({ path }) => [
    ...readMarkdown(requireText(join(dir, path), path)).prose.matchAll(/^ *[-*] \**Class\**:\** +`?([\w-]+)`? *$/gm),
  ]);
  return new Map([...reported.map(([, name]) => [slugify(name), null] as const), ...recordedClasses(dir)]);
}

/** The `FINDING_CLASS: name -> gate` lines of an agent's reply. */
export function classesIn(reply: string): FindingClasses {
  const lines = [...reply.matchAll(/^\W*FINDING_CLASS\W+([\w-]*\w)[\s`*]*(?:(?:->|→)[\s`*]*([^\n`*]+))?/gm)];
  return new Map(
    lines.filter(([, name]) => name !== "none")
      .map(([, name, gate = "none"]) => [slugify(name), gate.trim() === "none" ? null : gate.trim()]),
  );
}

/** Records classes. One that comes back without a gate loses the gate it had, which evidently did not catch it. */
export function recordClasses(dir: string, classes: FindingClasses): void {
  withLock(dir, () => {
    const all = [...recordedClasses(dir), ...classes].map(([name, gate]) => [name, { gate }]);
    writeState(dir, CLASSES, { classes: Object.fromEntries(all) });
  });
}

/** Why this name is not a gate that can fail in the project; undefined when it is one. */
export function whyNoGate({ marker }: Project, gate: string | null): string | undefined {
  if (gate === null) return "no gate catches it yet";
  if (marker.gates.some(({ name }) => name === gate)) return undefined;
  if (!Object.hasOwn(RULES, gate)) return `"${gate}" is neither a gate in .helix.yml nor a rule`;
  const severity = marker.rules[gate] ?? RULES[gate as Rule][0];
  return severity === "error"
    ? undefined
    : `the rule ${gate} cannot fail until .helix.yml sets "rules: {${gate}: error}"`;
}
