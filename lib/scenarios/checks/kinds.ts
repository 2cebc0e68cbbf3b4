import * as v from "valibot";
import type { Schema } from "../../base/schema.ts";
import type { Sources } from "../format/sources.ts";
import { addressed, changes } from "./changes.ts";
import type { Check, CheckKind } from "./check.ts";
import { claims } from "./claims.ts";
import { commit, pushed } from "./commits.ts";
import { edges, frontmatter, sections, text, verify } from "./documents.ts";
import { findings } from "./findings.ts";
import { handoff } from "./handoff.ts";
import { installed } from "./installed.ts";
import { tested, workItems } from "./plans.ts";
import { questions, reply } from "./replies.ts";
import { listsModes, mode } from "./routing.ts";

/** Every kind of check, by the value of `check` in a scenario file. */
export const CHECK_KINDS: Record<string, CheckKind> = {
  mode,
  "lists-modes": listsModes,
  reply,
  questions,
  handoff,
  changes,
  addressed,
  sections,
  frontmatter,
  edges,
  text,
  verify,
  tested,
  "work-items": workItems,
  findings,
  claims,
  commit,
  pushed,
  installed,
};

/** An entry of a scenario's `checks`. */
export function checkSchema(sources: Sources): Schema<Check> {
  const schemas = new Map(Object.entries(CHECK_KINDS).map(([name, kind]) => [name, kind(sources)]));
  // This one only ever fails, and its error lists the kinds.
  const unknownKind = v.object({ check: v.picklist([...schemas.keys()]) }) as Schema<unknown> as Schema<Check>;
  return v.lazy((written) => schemas.get(Object(written).check) ?? unknownKind);
}
