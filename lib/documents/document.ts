import { requireText } from "../base/files.ts";
import { detach, matchesAt } from "../base/text.ts";
import type { ArtifactType } from "./catalog.ts";
import { documentHash, sourceHash } from "./hash.ts";
import type { DeclaredEdge, Identity, Review } from "./identity.ts";
import type { Source } from "./source.ts";

/** How much a document's staleness matters, by DDx's rules. */
export type Bucket = "active_actionable" | "historical_superseded" | "noise";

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

/** What helix keeps of a Markdown file. It holds none of the body, so that a large project stays small in memory. */
export class Document implements Omit<Identity, "declaredType"> {
  id?: string;
  line: number;
  status: string;
  parked: boolean;
  declared: DeclaredEdge[];
  review: Review;
  bucket: Bucket;
  /** The text of each `[[link]]` in the body, fenced or not, as DDx reads them. */
  mentions: string[];
  /** Whether the marker's `ignore` covers it. */
  ignored = false;
  #hash?: string;

  constructor(
    readonly dir: string,
    readonly path: string,
    readonly type: ArtifactType | undefined,
    identity: Identity,
    body: string,
  ) {
    this.id = identity.id;
    this.line = identity.line;
    this.status = identity.status;
    this.parked = identity.parked;
    this.declared = identity.declared;
    this.review = identity.review;
    this.bucket = bucketOf(path, identity.status, body);
    this.mentions = identity.id ? mentionsIn(body) : [];
  }

  /** Works out the hash while the text is at hand. */
  hashNow(source: Source): void {
    this.#hash = sourceHash(source);
  }

  /** The content hash. Without `hashNow`, the first use reads the file again. */
  get hash(): string {
    return this.#hash ??= documentHash(requireText(`${this.dir}/${this.path}`, this.path));
  }
}

/** Whether a document speaks for the project today: it is not parked, superseded or a past review. */
export function isCurrent({ parked, bucket }: Document): boolean {
  return !parked && bucket !== "historical_superseded";
}
