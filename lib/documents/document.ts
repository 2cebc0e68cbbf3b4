import { type Finding, finding, findingFromError } from "../base/findings.ts";
import { sha256 } from "../base/hash.ts";
import { detach, matchesAt } from "../base/text.ts";
import type { ArtifactType } from "./catalog.ts";
import { splitFrontmatter } from "./frontmatter.ts";
import { sourceHash } from "./hash.ts";
import { type Identity, readIdentity } from "./identity.ts";
import type { Recogniser } from "./recognise.ts";
import { parseSource, type Source } from "./source.ts";

/** How much a document's staleness matters, by DDx's rules. */
export type Bucket = "active_actionable" | "historical_superseded" | "noise";

/** What helix keeps of a Markdown file. It holds none of the body, so that a large project stays small in memory. */
export interface Document extends Omit<Identity, "declaredType"> {
  path: string;
  type?: ArtifactType;
  hash: string;
  bucket: Bucket;
  /** The text of each `[[link]]` in the body, fenced or not, as DDx reads them. */
  mentions: string[];
  /** Whether the marker's `ignore` covers it. */
  ignored: boolean;
}

const HISTORICAL = new Set(["superseded", "archived", "historical", "deprecated"]);
const FINISHED = new Set(["published", "complete", "implemented", "converged"]);

function bucketOf(path: string, status: string, body: string): Bucket {
  const start = body.search(/\S/);
  const end = body.indexOf("\n\n", start);
  const banner = /> \*\*(?:historical\*\*|superseded)/i.test(body.slice(start, end === -1 ? undefined : end));
  if (banner || HISTORICAL.has(status)) return "historical_superseded";
  if (FINISHED.has(status) || path.includes("/references/")) return "noise";
  return path.includes("/alignment-reviews/") ? "historical_superseded" : "active_actionable";
}

function mentionsIn(body: string): string[] {
  return matchesAt(body, "[[", /\[\[([^[\]]+)\]\]/y).map((match) => detach(match[1].trim()));
}

/** Reads a file's normalised text. Never throws: what is wrong is added to `findings`. */
export function readDocument(
  path: string,
  text: string,
  recognise: Recogniser,
  findings: Finding[],
): { document: Document; source: Source } {
  let source: Source;
  let hash: string;
  try {
    source = parseSource(text, path);
    hash = sourceHash(source);
  } catch (error) {
    findings.push(findingFromError("invalid-frontmatter", path, error));
    source = { ...splitFrontmatter(text), yaml: "", yamlLine: 2 };
    hash = sha256(text);
  }
  // A file may also open with a plain rule, so only an opening key shows that frontmatter was meant.
  if (source.unclosed && /^.*\n\s*[\w-]+:/.test(text)) {
    findings.push(finding("invalid-frontmatter", path, 1, "The frontmatter never closes", 'End it with a "---" line'));
  }
  const identity = readIdentity(source, path, findings);
  const { id, line, status, parked, declared, review } = identity;
  const document: Document = {
    id,
    line,
    status,
    parked,
    declared,
    review,
    path,
    type: recognise(path, identity),
    hash,
    bucket: bucketOf(path, status, source.body),
    mentions: id ? mentionsIn(source.body) : [],
    ignored: false,
  };
  return { document, source };
}

/** Whether a document speaks for the project today: it is not parked, superseded or a past review. */
export function isCurrent({ parked, bucket }: Document): boolean {
  return !parked && bucket !== "historical_superseded";
}
