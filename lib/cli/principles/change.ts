// Makes one change to the principles file, and says what came of it.
import type { Finding } from "../../base/findings.ts";
import { shellWord } from "../../base/launcher.ts";
import { abridge, count, normalise } from "../../base/text.ts";
import { loadGraph } from "../../graph/graph.ts";
import { findStale, findUnadopted, staleIds } from "../../graph/stale.ts";
import type { Draft } from "../../principles/edit/draft.ts";
import { orphansOf } from "../../principles/edit/repoint.ts";
import { revise, type Revision } from "../../principles/edit/store.ts";
import { type ActivePrinciples, readPrinciplesText } from "../../principles/resolve.ts";
import type { Workspace } from "../../project/project.ts";
import { formatFinding } from "../findings_text.ts";
import { print, printJson, printWarning, style, warn } from "../output.ts";
import { assess, principlesJson } from "./show.ts";

/** A change to the principles. */
export interface Change {
  apply(draft: Draft): Draft;
  /** What was done, in a few words that the file's path can follow. */
  describe(revision: Revision): string;
  /** Whether the list is a new one, so that all its findings are news. */
  fresh?: boolean;
}

const MOST_FINDINGS = 10;

const asActive = ({ path, raw }: Draft): ActivePrinciples => readPrinciplesText("project", path, normalise(raw));

/** The findings that were not there before, and how many other warnings there are. */
function formatNews(findings: Finding[], earlier: Finding[]): string[] {
  const known = new Set(earlier.map(({ message }) => message));
  const news = findings.filter(({ rule, message }) => rule === "principles-secret" || !known.has(message));
  // However many tensions there are, they must not crowd out the other advice.
  const tensions = news.filter(({ rule }) => rule === "principles-tension");
  const shown = [...tensions.slice(0, MOST_FINDINGS), ...news.filter(({ rule }) => rule !== "principles-tension")];
  const rest = findings.filter(({ severity }) => severity !== "note").length -
    shown.filter(({ severity }) => severity !== "note").length;
  return [
    ...shown.map((finding) => formatFinding(finding)),
    ...rest ? [`To see ${count(rest, "other warning")}: helix principles`] : [],
  ];
}

function formatRenumbering({ before, after }: Revision): string[] {
  const numbers = new Map(before.principles.map(({ title, numeral }) => [title, numeral?.written]));
  const moves = after.principles.flatMap(({ title, numeral }) => {
    const was = numbers.get(title);
    return was && was !== numeral?.written ? `${was} → ${numeral?.written}` : [];
  });
  const removed = after.principles.length < before.principles.length;
  return removed && moves.length ? [`Renumbered: ${abridge(moves)}. Check any text that cites one by number.`] : [];
}

function formatStaleness(stale: string[], unadopted: number): string[] {
  return [
    stale.length
      ? `Made stale: ${abridge(stale, 20)}. After reviewing one: helix stamp ID`
      : "No document became stale.",
    ...unadopted ? [`To track the principles in ${count(unadopted, "document")}: helix stamp --adopt-principles`] : [],
  ];
}

/** Writes a change, then prints what it did, which documents it made stale, and any advice. */
export function makeChange(workspace: Workspace, change: Change, json = false): void {
  const wasStale = staleIds(workspace);
  const revision = revise(workspace, change.apply);
  const { before, after, created } = revision;
  const changed = created || after.raw !== before.raw;
  const graph = loadGraph(workspace);
  const stale = findStale(graph).map(({ node }) => node.id).filter((id) => !wasStale.has(id));
  const orphaned = change.fresh ? [] : orphansOf(before, after).map(({ title, line }) => ({ title, line }));
  const active = asActive(after);
  const assessment = assess(workspace, active);
  if (json) return printJson({ ...principlesJson(active, assessment), changed, created, stale, orphaned });
  if (!changed) print(`Nothing to change in ${after.path}`);
  else {
    const origin = created && !change.fresh ? ", a new file that starts from the defaults" : "";
    print(`${change.describe(revision)} ${after.path}${origin}`);
    const notes = change.fresh ? [] : formatRenumbering(revision);
    if (!change.fresh || graph.nodes.size > 1) notes.push(...formatStaleness(stale, findUnadopted(graph).length));
    for (const note of notes) print(note);
  }
  for (const { title, line } of orphaned) {
    printWarning(`${after.path}:${line}: The resolution "${title}" is orphaned`);
    warn(`${style.cyan("help")}: Agents still read it. To drop it: helix frame remove ${shellWord(title)}`);
  }
  const earlier = change.fresh ? [] : assess(workspace, asActive(before)).findings;
  for (const advice of formatNews(assessment.findings, earlier)) warn(`\n${advice}`);
}
