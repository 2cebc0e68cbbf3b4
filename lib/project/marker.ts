import * as v from "valibot";
import { readYaml } from "../base/yaml.ts";
import { MARKER_FILE } from "./lookup.ts";

export { MARKER_FILE };

const text = (description: string) => v.pipe(v.string(), v.nonEmpty("Give it a value"), v.description(description));

const flow = v.object({
  id: v.nullish(text("The flow's name, for --flow."), "helix"),
  instance: v.nullish(text("Tells apart two flows with one id, and is then the name for --flow.")),
  root: v.nullish(text("The folder of its documents."), "docs/helix"),
  principles: v.nullish(text("Its principles file. Default: <root>/01-frame/principles.md.")),
});

const gate = v.object({
  name: text("The gate's name, which finding classes refer to."),
  metric: v.nullish(text("A metric definition to measure against its floor in .helix/ratchets.json.")),
  concern: v.nullish(text("The concern that the command enforces.")),
  run: v.nullish(v.pipe(
    v.array(v.union([v.string(), v.number()])),
    v.description("A program and its arguments, run without a shell. The gate passes on exit 0."),
  )),
  timeout: v.nullish(
    v.pipe(v.number(), v.description("Seconds before the command is stopped and the gate fails.")),
    600,
  ),
});

/** The marker's schema. Every key is optional, and unknown keys are ignored. */
export const markerSchema = v.object({
  helix_version: v.nullish(v.pipe(v.union([v.number(), v.string()]), v.description("The marker's format: 1 or 2."))),
  flows: v.nullish(v.pipe(v.array(flow), v.description("Document trees, each with its own principles and graph."))),
  methodologies: v.nullish(v.pipe(v.array(flow), v.description("The older name of flows."))),
  defaults: v.nullish(v.object({
    flow: v.nullish(text("The flow to use where the working directory does not pick one.")),
    methodology: v.nullish(text("The older name of flow.")),
  })),
  injection: v.nullish(
    v.pipe(v.picklist(["full", "selective", "none"]), v.description("How much of the principles the agent gets.")),
    "full",
  ),
  content: v.nullish(text("A folder with workflows/ and skills/, used instead of the bundled ones.")),
  rules: v.nullish(
    v.pipe(v.record(v.string(), v.picklist(["error", "warning", "note", "off"])), v.description("Severity by rule.")),
    {},
  ),
  ignore: v.nullish(v.pipe(v.array(v.string()), v.description("Globs of paths whose findings are dropped.")), []),
  gates: v.nullish(v.pipe(v.array(gate), v.description("What helix gate runs after verify.")), []),
});

export type Marker = v.InferOutput<typeof markerSchema>;

/** Reads a marker's text, filling in defaults. Empty text gives the settings of a project with no marker. */
export function readMarker(source: string): Marker {
  return readYaml(source, { path: MARKER_FILE }, markerSchema);
}
