import * as v from "valibot";
import type { Finding } from "../base/findings.ts";
import { readState, type StateFormat, writeState } from "../base/state.ts";
import { compareText } from "../base/text.ts";

/** Accepted messages by path and rule, one for each finding. Without lines, it survives text moving. */
export type Accepted = Record<string, Record<string, string[]>>;

export const BASELINE: StateFormat<{ findings: Accepted }> = {
  path: ".helix/baseline.json",
  version: 1,
  schema: v.object({ findings: v.record(v.string(), v.record(v.string(), v.array(v.string()))) }),
};

/** Findings in the form that is stored and compared. */
export function accept(findings: readonly Finding[]): Accepted {
  const accepted: Accepted = {};
  for (const { path, rule, message } of findings) ((accepted[path] ??= {})[rule] ??= []).push(message);
  for (const messages of Object.values(accepted).flatMap(Object.values)) messages.sort(compareText);
  return accepted;
}

/** The findings that are not among the accepted ones. A second finding just like an accepted one is new. */
export function newFindings(findings: readonly Finding[], accepted: Accepted): Finding[] {
  const left = new Map<string, number>();
  for (const [path, rules] of Object.entries(accepted)) {
    for (const [rule, messages] of Object.entries(rules)) {
      for (const key of messages.map((message) => `${path}\n${rule}\n${message}`)) {
        left.set(key, (left.get(key) ?? 0) + 1);
      }
    }
  }
  if (!left.size) return [...findings];
  return findings.filter(({ path, rule, message }) => {
    const key = `${path}\n${rule}\n${message}`;
    const remaining = left.get(key) ?? 0;
    if (remaining) left.set(key, remaining - 1);
    return !remaining;
  });
}

/** The project's committed baseline; empty when it has none. */
export function readBaseline(dir: string): Accepted {
  return readState(dir, BASELINE)?.findings ?? {};
}

/** Accepts these findings in place of the earlier ones for the paths that were checked. Hold the project's lock. */
export function writeBaseline(dir: string, findings: readonly Finding[], wasChecked: (path: string) => boolean): void {
  const kept = Object.entries(readBaseline(dir)).filter(([path]) => !wasChecked(path));
  writeState(dir, BASELINE, { findings: { ...Object.fromEntries(kept), ...accept(findings) } });
}
