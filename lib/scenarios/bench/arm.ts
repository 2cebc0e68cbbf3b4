import { Refusal } from "../../base/errors.ts";
import { sha256 } from "../../base/hash.ts";
import { count } from "../../base/text.ts";
import { templateDrift } from "../../checks/template_drift.ts";
import { loadCatalog } from "../../documents/catalog.ts";
import { loadConcernLibrary } from "../../documents/concern_library.ts";
import { loadModes } from "../../modes/modes.ts";
import type { Content } from "../../project/content.ts";
import type { Marker } from "../../project/marker.ts";
import { contentFiles } from "../stage.ts";

/** One side of a comparison: a methodology, and how the principles reach the agent. */
export interface Arm {
  name: string;
  content: Content;
  injection: Marker["injection"];
  /** Hashes of all its files, and of the sections that its types require. */
  hashes: { content: string; sections: string };
}

/** Throws when the content is unusable, and refuses it while a template and its metadata disagree. */
export function armOf(name: string, content: Content, injection: Arm["injection"]): Arm {
  content.read("skills/helix/SKILL.md");
  loadModes(content);
  loadConcernLibrary(content);
  const [drift, ...more] = templateDrift(content);
  if (drift) {
    const rest = more.length ? ` (and ${count(more.length, "more disagreement")})` : "";
    throw new Refusal(`No verdict while a template and its metadata disagree: ${drift.message}${rest}`, drift);
  }
  const sections = [...loadCatalog(content).values()].map((
    type,
  ) => [type.id, type.required_sections, type.section_aliases]);
  const hash = (value: unknown): string => sha256(JSON.stringify(value));
  return { name, content, injection, hashes: { content: hash([...contentFiles(content)]), sections: hash(sections) } };
}
