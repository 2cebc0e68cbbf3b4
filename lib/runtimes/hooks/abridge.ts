import { parsePrinciples } from "../../principles/parse.ts";
import { framePreamble } from "../../principles/preamble.ts";
import type { ActivePrinciples } from "../../principles/resolve.ts";
import type { Workspace } from "../../project/project.ts";
import { prose } from "../prose.ts";

/** The start of a text, up to a line's end where there is one. */
function opening(text: string, room: number): string {
  if (text.length <= room) return text;
  const cut = text.slice(0, room - 2).replace(/[\ud800-\udbff]$/, "");
  return `${cut.slice(0, Math.max(cut.lastIndexOf("\n"), 0) || undefined)}\n…`;
}

/** A preamble within `limit` characters: the titles, or the start of a text that has none, and how to get the rest. */
export function abridgedPreamble(workspace: Workspace, active: ActivePrinciples, limit: number): string {
  const framed = (excerpt: string): string =>
    framePreamble(workspace, prose("hook-abridged.md", { path: active.path, excerpt })).trim();
  const titles = parsePrinciples(active).principles.map(({ title }) => `- ${title}`).join("\n");
  return framed(opening(titles || active.parts.body.trim(), limit - framed("-").length));
}
