import * as v from "valibot";
import { unknownName } from "../base/suggest.ts";
import type { Content } from "../project/content.ts";
import { readContentYaml } from "../project/content_yaml.ts";

const MODES_PATH = "workflows/modes.yml";

const modeSchema = v.object({
  name: v.string(),
  summary: v.string(),
  when: v.string(),
  aliases: v.optional(v.array(v.string()), []),
  principles: v.optional(v.boolean(), false),
  enforcers: v.optional(v.array(v.string()), []),
  context: v.optional(v.array(v.picklist(["governing", "stale", "impact", "concerns", "queue"])), []),
  writes: v.array(v.string()),
  shell: v.picklist(["helix", "git", "any"]),
  gate: v.picklist(["none", "verify", "converge"]),
  status: v.optional(v.string()),
});

/** One way of working, as `workflows/modes.yml` describes it. */
export type Mode = v.InferOutput<typeof modeSchema>;

/** Every mode, in routing order. */
export function loadModes(content: Content): Mode[] {
  return readContentYaml(content, MODES_PATH, v.array(modeSchema));
}

/** The mode with this name or alias. Throws with the nearest otherwise. */
export function findMode(content: Content, name: string): Mode {
  const modes = loadModes(content);
  const spellings = (mode: Mode): string[] => [mode.name, ...mode.aliases];
  const mode = modes.find((mode) => spellings(mode).includes(name.toLowerCase()));
  if (!mode) throw unknownName("mode", name, modes.flatMap(spellings));
  return mode;
}
