import * as v from "valibot";
import { sha256 } from "../../base/hash.ts";
import type { Schema } from "../../base/schema.ts";
import { readYaml } from "../../base/yaml.ts";
import { type Metric, readMetric } from "../../modes/metrics.ts";
import type { Mode } from "../../modes/modes.ts";
import { converted, identifier, type Pattern, patterns, userPrompt, word, words } from "../format/fields.ts";
import { watched } from "../format/scenario.ts";
import type { Turn } from "../format/script.ts";
import type { Files, Sources } from "../format/sources.ts";
import { agentSteps, filesAfter, fileSteps, type Step } from "../format/steps.ts";

/** The brief that ships inside helix, as any sources name it. */
export const BUNDLED_BRIEF = "fixture:bench/brief.yml";

/** More steps for the scripted model's last turn, in some runs or once it has been sent some text. */
export interface Variant {
  has: Pattern[];
  lacks: Pattern[];
  /** Counted from 1 in each arm. Default: all. */
  runs?: number[];
  steps: Step[];
}

/** The fixed task that every run of a bench is given, and how its result is scored. */
export interface Brief {
  path: string;
  name: string;
  /** A hash of its file and of all that the file refers to. */
  hash: string;
  /** What the agent and the metrics need on PATH. */
  programs: string[];
  shell: Mode["shell"];
  start: Files;
  turns: Turn[];
  variants: Variant[];
  /** Files that are written once the agent has finished, so that it can neither read nor change them. */
  scoring: Files;
  metrics: Metric[];
}

function briefSchema(sources: Sources): Schema<Omit<Brief, "path" | "hash">> {
  const files = v.optional(converted(fileSteps(sources), (steps) => filesAfter(steps)), []);
  const steps = agentSteps(sources, "project");
  const turn = converted(
    v.strictObject({ prompt: userPrompt(sources), good: v.optional(steps, []) }),
    ({ prompt, good }): Turn => ({ prompt, steps: good, reply: "Done.", fresh: false, graded: false }),
  );
  const metric = converted(word, (reference) => {
    const { text, path } = sources.file(reference);
    return readMetric(text, path);
  });
  const variant = v.strictObject({ has: patterns, lacks: patterns, runs: v.optional(v.array(v.number())), steps });
  return v.strictObject({
    name: identifier,
    programs: v.optional(words, []),
    shell: v.optional(v.picklist(["helix", "git", "any"]), "any"),
    start: files,
    turns: v.pipe(v.array(turn), v.nonEmpty("Add a turn")),
    variants: v.optional(v.array(variant), []),
    scoring: files,
    metrics: v.pipe(
      v.array(metric),
      v.nonEmpty("Add a metric definition"),
      v.check((all) => new Set(all.map(({ name }) => name)).size === all.length, "Give each metric its own name"),
    ),
  });
}

/** Reads a brief and its metric definitions. Throws at the first mistake, with its file and line. */
export function loadBrief(folder: Sources, reference: string): Brief {
  const seen: string[] = [];
  const sources = watched(folder, seen);
  const { path, text } = sources.file(reference);
  return { ...readYaml(text, { path }, briefSchema(sources)), path, hash: sha256(seen.join()) };
}
