import { posix } from "node:path";
import { abridge, count, slugify } from "../base/text.ts";
import { loadConcernLibrary } from "../documents/concern_library.ts";
import { type Graph, loadGraph, nameOf } from "../graph/graph.ts";
import { downstream } from "../graph/impact.ts";
import { describeReasons, findStale, findUnadopted, isActionable } from "../graph/stale.ts";
import type { Workspace } from "../project/project.ts";
import { activeConcerns, concernSlots } from "./concerns.ts";
import { governingDocuments } from "./governing.ts";
import type { Mode } from "./modes.ts";
import { itemsIn, readQueue } from "./work/queue.ts";

/** Says what helix knows on one subject, as lines of Markdown. */
type Facts = (workspace: Workspace, graph: Graph, request: string) => string[];

const LONGEST_LINE = 240;
/** Practices beyond this many characters are left to the skill's reference files. */
const PRACTICES_BUDGET = 4000;

/** Bullets for the first few lines, and one that says where the rest are. */
function capped(lines: string[], most: number, command: string): string[] {
  const bullet = (line: string): string => `- ${line.replace(/\s+/g, " ").slice(0, LONGEST_LINE)}`;
  return [
    ...lines.slice(0, most).map(bullet),
    ...lines.length > most ? [`- ${lines.length - most} more: \`${command}\``] : [],
  ];
}

const governing: Facts = ({ content, flow }, graph) => {
  const types = governingDocuments(content, graph);
  const missing = types.filter(({ documents }) => !documents.length).map(({ type }) => type.id);
  const present = types.filter(({ documents }) => documents.length).map(({ type, documents }) =>
    `${type.id}: ${
      documents.length === 1 ? `${nameOf(documents[0])} (${documents[0].path})` : abridge(documents.map(nameOf), 8)
    }`
  );
  const unread = graph.findings.filter(({ severity }) => severity === "error").map(({ path, line }) =>
    `${path}:${line}`
  );
  return [
    `Governing documents under ${flow.root}/, highest first:`,
    ...capped([...present, ...missing.length ? [`Missing: ${missing.join(", ")}`] : []], 12, "helix graph"),
    ...unread.length ? [`- Could not be read: ${abridge(unread)}`] : [],
  ];
};

const stale: Facts = (_workspace, graph) => {
  // Those with a reason of their own come first, and a change of principles before all, since it is the easiest to miss.
  const weight = (kind: string): number => kind === "principles" ? 0 : kind === "upstream" ? 2 : 1;
  const entries = findStale(graph).filter(isActionable)
    .sort((a, b) => weight(a.reasons.at(-1)!.kind) - weight(b.reasons.at(-1)!.kind));
  const byReason = Map.groupBy(entries, ({ reasons }) => describeReasons(reasons));
  const lines = [...byReason].map(([reason, group]) => `${abridge(group.map(({ node }) => node.id), 20)}: ${reason}`);
  const unadopted = findUnadopted(graph).length;
  return [
    entries.length
      ? `Stale documents (${entries.length}); \`helix stale --why\` shows each change:`
      : "No document is stale.",
    ...capped(lines, 15, "helix stale"),
    ...unadopted
      ? [`${count(unadopted, "design or plan has", "designs and plans have")} no record of the principles yet.`]
      : [],
  ];
};

const impact: Facts = (_workspace, graph, request) => {
  const words = `-${slugify(request)}-`;
  const mentions = (name: string): boolean => name.length > 2 && words.includes(`-${slugify(name)}-`);
  // "ADR-001-sqlite.md" is also meant by a request that only says "SQLite".
  const named = request
    ? [...graph.nodes.values()].filter(({ id, path }) =>
      mentions(id) || mentions(posix.parse(path).name.replace(/^[A-Z]+-(?:\d+-)?/, ""))
    )
    : [];
  if (!named.length) {
    return graph.nodes.size ? ["The request names no document. `helix impact ID` lists what a change reaches."] : [];
  }
  const reached = downstream(graph, named).map(({ node }) => `${node.id} (${node.path})`);
  return [
    `The request names ${abridge(named.map(({ id }) => id), 10)}. ${
      reached.length ? "A change there reaches:" : "Nothing depends on that."
    }`,
    ...capped(reached, 20, `helix impact ${named[0].id}`),
  ];
};

const concerns: Facts = (workspace) => {
  const selection = activeConcerns(workspace);
  if (!selection.decided) {
    const names = loadConcernLibrary(workspace.content).map(({ name }) => name);
    return [`No concerns are selected in ${selection.path}. The library has: ${names.join(", ")}.`];
  }
  if (!selection.active.length) return ["The project has recorded that no concerns apply."];
  const lines = [`Active concerns, from ${selection.path}. Project overrides win over practices.`];
  let budget = PRACTICES_BUDGET;
  const affordable = (text: string): boolean => text.length <= budget && (budget -= text.length) >= 0;
  const overrideOf = (text: string): string =>
    `Project override:\n${affordable(text) ? text : `See ${selection.path}.`}`;
  const overrides = selection.active.map(({ override }) => override && overrideOf(override));
  if (selection.overrides) lines.push(overrideOf(selection.overrides));
  for (const [index, { name, concern }] of selection.active.entries()) {
    lines.push("", `### ${name}${concern ? ` (areas: ${concern.areas.join(", ")})` : ""}`);
    if (concern) {
      lines.push(affordable(concern.practices) ? concern.practices : `See \`references/concerns/${name}.md\`.`);
    }
    if (overrides[index]) lines.push(overrides[index]);
  }
  const conflicts = concernSlots(workspace, selection).filter(({ active }) => active.length > 1);
  return [
    ...lines,
    ...conflicts.map(({ name, active }) => `\nConflict: ${active.join(" and ")} both fill the slot ${name}.`),
  ];
};

const queue: Facts = (workspace, graph) => {
  const work = readQueue(workspace, graph);
  if (work.source === "none") return ["There are no work items."];
  const lines = (["in-progress", "ready", "blocked"] as const).flatMap((state) => {
    const items = itemsIn(work, state).map(({ id, title, reason, path, line }) =>
      `${state}: ${id} ${title.slice(0, 80)} (${path}:${line})${reason ? `: ${reason}` : ""}`
    );
    return capped(items, 5, "helix status");
  });
  return [
    `Work items (${work.items.length} open, ${work.done} done):`,
    ...lines,
    ...capped(work.problems, 2, "helix status"),
  ];
};

const FACTS: Record<Mode["context"][number], Facts> = { governing, stale, impact, concerns, queue };

/**
 * What helix already knows that this mode needs, as brief Markdown; empty when it needs nothing.
 * `graph` spares a second reading of the documents.
 */
export function briefing(workspace: Workspace, mode: Mode, request = "", graph?: Graph): string {
  if (!mode.context.length) return "";
  graph ??= loadGraph(workspace);
  // Concerns come last, because they bring headings of their own.
  const subjects = mode.context.toSorted((a, b) => Number(a === "concerns") - Number(b === "concerns"));
  const sections = subjects.map((subject) => FACTS[subject](workspace, graph, request).join("\n"));
  return ["## What helix knows", ...sections.filter(Boolean)].join("\n\n");
}
