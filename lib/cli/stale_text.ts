import { abridge, count } from "../base/text.ts";
import type { UpstreamChange } from "../graph/changes.ts";
import { nameOf } from "../graph/graph.ts";
import { describeReasons, isActionable, type Reason, type Stale } from "../graph/stale.ts";
import { columns, style } from "./output.ts";

const MOST_DIFF_LINES = 40;

const waits = ({ reasons }: Stale): boolean => reasons[0].kind === "upstream";

/** The stale documents: those to review now, those that only wait on them, and those that need no work. */
export function formatStale(stale: Stale[]): string[] {
  const active = stale.filter(isActionable);
  const groups: [string, Stale[]][] = [
    ["Need a review", active.filter((entry) => !waits(entry))],
    ["Stale only through those", active.filter(waits)],
    ["Superseded or finished, so no work is needed", stale.filter((entry) => !isActionable(entry))],
  ];
  return groups.filter(([, entries]) => entries.length).map(([title, entries]) => {
    const rows = entries.map((
      { node, reasons },
    ) => [node.id, `${describeReasons(reasons)}  ${style.dim(node.path)}`]);
    return `${style.bold(`${title} (${entries.length})`)}\n${columns(rows, "  ")}`;
  });
}

function formatDiff({ diff = [], since, upstream }: UpstreamChange): string[] {
  const paint = (line: string): string => ({ "+": style.green, "-": style.red }[line[0]] ?? style.dim)(line);
  const lines = diff.slice(0, MOST_DIFF_LINES).map((line) => `  ${paint(line)}`);
  const rest = diff.length - lines.length;
  return rest ? [...lines, `  ${count(rest, "more line")}: git diff ${since!.commit} -- ${upstream.path}`] : lines;
}

/** Each upstream change once, with the documents that it made stale. */
export function formatChanges(stale: Stale[], changes: Map<Reason, UpstreamChange>): string[] {
  const affected = stale.flatMap(({ node, reasons }) =>
    reasons.filter((reason) => changes.has(reason)).map((reason) => ({ id: node.id, change: changes.get(reason)! }))
  );
  return [...Map.groupBy(affected, ({ change }) => change)].map(([change, entries]) => {
    const { upstream, since, cosmetic } = change;
    const when = since ? `since ${since.commit} (${since.date})` : "since a version that is not in git's history";
    return [
      `${style.bold(`${nameOf(upstream)} changed`)} ${when}${cosmetic ? style.green(": cosmetic") : ""}`,
      `  ${style.dim(upstream.path)}`,
      `  Made stale: ${abridge(entries.map(({ id }) => id), 20)}`,
      ...formatDiff(change),
    ].join("\n");
  });
}
