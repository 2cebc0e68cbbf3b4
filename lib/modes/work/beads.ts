import { createHash } from "node:crypto";
import { join, resolve } from "node:path";
import { readText, stat, walk } from "../../base/files.ts";
import { LIMITS } from "../../base/limits.ts";
import { relativePath } from "../../base/paths.ts";
import { abridge, compareText } from "../../base/text.ts";
import { parseYamlTree, textOf, valueOf } from "../../base/yaml_tree.ts";
import type { Queue, WorkItem } from "./item.ts";

/** A line of DDx's queue. Any field may be absent or of another type, and DDx keeps unknown ones. */
type Bead = Record<string, unknown> & { id: string; line: number };

const CLAIM_LIFE_MS = 90_000;

const textIn = (bead: Bead, key: string): string => typeof bead[key] === "string" ? bead[key].trim() : "";

/** The beads by id, where the last line for an id wins. A bad line is reported and skipped. */
function parseBeads(text: string, path: string, problems: string[]): Map<string, Bead> {
  const beads = new Map<string, Bead>();
  for (const [index, line] of text.split("\n").entries()) {
    if (!line.trim()) continue;
    try {
      const bead = JSON.parse(line);
      if (typeof bead?.id !== "string") throw new Error();
      bead.status = textIn(bead, "status").toLowerCase() || "open";
      // Closed beads are most of the file, and only their status is ever asked for.
      beads.set(
        bead.id,
        Object.assign(bead.status === "closed" ? { id: bead.id, status: "closed", parent: bead.parent } : bead, {
          line: index + 1,
        }),
      );
    } catch {
      problems.push(`${path}:${index + 1}: skipped, as it is not a JSON object with an id. Repair or remove the line`);
    }
  }
  return beads;
}

/** The beads that a DDx worker has claimed. Workers keep one file fresh for each, outside the repository. */
function liveClaims(dir: string): Set<string> {
  const project = createHash("sha1").update(dir).digest("hex");
  const folder = join(Deno.env.get("TMPDIR") ?? Deno.env.get("TEMP") ?? "/tmp", "ddx-claim-heartbeats", project);
  const isFresh = (file: string): boolean =>
    Date.now() - (stat(join(folder, file))?.mtime?.getTime() ?? 0) < CLAIM_LIFE_MS;
  return new Set((stat(folder) ? walk(folder) : []).filter(isFresh).map((file) => file.replace(/\.json$/, "")));
}

/** Why DDx would not hand out an open bead whose dependencies are all closed. */
function holdOf(bead: Bead, parents: Set<unknown>): string | undefined {
  if (textIn(bead, "superseded-by")) return `superseded by ${textIn(bead, "superseded-by")}`;
  const isEpic = bead.issue_type === "epic" || /^epic[: ]/i.test(textIn(bead, "title"));
  if (isEpic && parents.has(bead.id)) return "an epic, worked through its children";
  if (Date.parse(textIn(bead, "work-retry-after")) > Date.now()) {
    return `cooling down until ${bead["work-retry-after"]}`;
  }
  if (textIn(bead, "preserved-review-blocked-at")) return "held for review";
  if (bead["execution-eligible"] === false) return "not eligible for execution";
}

function stateOf(
  bead: Bead,
  beads: Map<string, Bead>,
  parents: Set<unknown>,
  claims: Set<string>,
): Pick<WorkItem, "state" | "reason"> {
  const status = textIn(bead, "status");
  if (status === "blocked") {
    return { state: "blocked", reason: textIn(bead, "lifecycle-external-blocker-reason") || "marked blocked" };
  }
  if (status !== "open" && status !== "in_progress") return { state: "held", reason: status };
  if (claims.has(bead.id)) return { state: "in-progress" };
  const waiting = (Array.isArray(bead.dependencies) ? bead.dependencies : [])
    .map((dependency) => String(dependency?.depends_on_id ?? "a malformed dependency"))
    .filter((id) => beads.get(id)?.status !== "closed");
  if (waiting.length) return { state: "blocked", reason: `waits for ${abridge(waiting)}` };
  const hold = holdOf(bead, parents);
  if (hold) return { state: "held", reason: hold };
  return status === "open"
    ? { state: "ready" }
    : { state: "in-progress", reason: "no live claim, so DDx may hand it out again" };
}

/** DDx's order: priority, then rank with ranked beads first, then age, then id. */
function compareBeads(a: Bead, b: Bead): number {
  const rank = (bead: Bead): number => Number(bead["queue-rank"] ?? Number.MAX_SAFE_INTEGER);
  return Number(a.priority ?? 0) - Number(b.priority ?? 0) || rank(a) - rank(b) ||
    Date.parse(textIn(a, "created_at")) - Date.parse(textIn(b, "created_at")) || compareText(a.id, b.id);
}

function otherBackend(dir: string): string | undefined {
  const path = ".ddx/config.yaml";
  const { root } = parseYamlTree(readText(join(dir, path), path) ?? "", { path });
  const backend = Deno.env.get("DDX_BEAD_BACKEND") || textOf(valueOf(valueOf(root, "bead"), "backend"));
  return backend === "jsonl" ? undefined : backend;
}

/** The queue in `.ddx/beads.jsonl`, by DDx's rules; undefined when there is no such file. */
export function readBeads(dir: string): Queue | undefined {
  const file = resolve(dir, Deno.env.get("DDX_BEAD_DIR") || ".ddx", "beads.jsonl");
  const path = relativePath(dir, file);
  const text = readText(file, path, LIMITS.queueBytes);
  if (text === undefined) return undefined;
  const backend = otherBackend(dir);
  const problems = backend
    ? [`${path}: may be out of date, because DDx keeps this project's beads in "${backend}"`]
    : [];
  const beads = parseBeads(text, path, problems);
  const all = [...beads.values()];
  const [parents, claims] = [new Set(all.map(({ parent }) => parent)), liveClaims(dir)];
  const items = all.filter(({ status }) => status !== "closed" && status !== "cancelled").sort(compareBeads)
    .map((bead) => ({
      id: bead.id,
      title: textIn(bead, "title"),
      ...stateOf(bead, beads, parents, claims),
      path,
      line: bead.line,
    }));
  return { source: "beads", items, done: all.filter(({ status }) => status === "closed").length, problems };
}
