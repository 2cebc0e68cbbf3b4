import { shellWord } from "../../base/launcher.ts";
import { loadGraph } from "../../graph/graph.ts";
import { findStale } from "../../graph/stale.ts";
import { briefing } from "../../modes/briefing.ts";
import type { Mode } from "../../modes/modes.ts";
import { resolvePrinciples } from "../../principles/resolve.ts";
import type { Workspace } from "../../project/project.ts";
import { columns, print, printJson, style } from "../output.ts";
import { formatStale } from "../stale_text.ts";

function nextSteps({ active }: Workspace, mode: Mode, request: string): string {
  const words = [mode.name, ...request ? [shellWord(request)] : []].join(" ");
  const rows = [
    ...active ? [] : [["Set this project up first", "helix init"]],
    ["In your coding agent", `/helix ${mode.name} ${request}  (in Codex, $helix)`.replace(/\s+/g, " ")],
    ["From here", `helix ${words} --runtime claude-code`],
    ["To read its prompt", `helix prompt ${words}`],
  ];
  return `${style.bold("Nothing was launched. To run this mode:")}\n${columns(rows, "  ")}`;
}

/** Prints what helix knows for a mode, and how to run it. */
export function showMode(workspace: Workspace, mode: Mode, request: string, json = false): void {
  const graph = mode.context.includes("stale") ? loadGraph(workspace) : undefined;
  const stale = graph && findStale(graph);
  const principles = mode.principles ? resolvePrinciples(workspace) : undefined;
  if (json) {
    return printJson({
      mode: mode.name,
      launched: false,
      briefing: briefing(workspace, mode, request, graph),
      principles: principles && { source: principles.source, path: principles.path },
      stale: stale?.map(({ node: { id, path, bucket }, reasons }) => ({ id, path, bucket, reasons })),
    });
  }
  // A prompt has room for only the first few stale documents, and a reader gets them all.
  const context = stale?.length ? mode.context.filter((subject) => subject !== "stale") : mode.context;
  const sections = [
    `${style.bold(mode.name)}: ${mode.summary}`,
    briefing(workspace, { ...mode, context }, request, graph),
    stale?.length && "## Stale documents",
    ...formatStale(stale ?? []),
    principles && `Principles in force: ${principles.source === "project" ? principles.path : "the defaults"}`,
    nextSteps(workspace, mode, request),
  ];
  print(sections.filter(Boolean).join("\n\n"));
}
