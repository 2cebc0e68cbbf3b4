// What a report holds: the output of `helix report --json`, and all that the page's script knows.
import type { Finding } from "../../base/findings.ts";
import type { Reason } from "../../graph/stale.ts";
import type { TensionJson } from "../principles/show.ts";
import type { ScenarioResult } from "./scenarios.ts";

export interface ReportDocument {
  /** What the report calls it: its id, or its path when it has no id of its own. */
  name: string;
  path: string;
  title: string;
  type: string | null;
  status: string;
  parked: boolean;
  dependsOn: string[];
  /** Whether it also depends on the principles, without declaring it. */
  followsPrinciples: boolean;
  stale?: {
    reasons: Reason[];
    /** The reasons in words. */
    why: string;
    /** False for a superseded or finished document. */
    actionable: boolean;
    /** The command that records its review. */
    stamp: string;
  };
}

/** One thing that made documents stale. */
export interface Cause {
  kind: "changed" | "missing" | "unreviewed";
  /** The document that changed or is missing. All that were never reviewed share one cause, which has none. */
  source?: string;
  /** The documents that it made stale directly. */
  documents: string[];
  /** Absent when git does not have the version that was reviewed. */
  change?: {
    commit: string;
    date: string;
    cosmetic: boolean;
    added: number;
    removed: number;
    /** The first lines of the diff, how many more there are, and the command that shows them all. */
    diff: string[];
    omitted: number;
    command: string;
  };
}

export interface ReportPrinciples {
  source: "project" | "defaults";
  path: string;
  /** The name of their document, when they are the project's own. */
  document?: string;
  principles: { title: string; text: string; line: number }[];
  tensions: TensionJson[];
}

export interface Report {
  version: 1;
  project: string;
  root: string;
  /** The day on which it was made, in UTC. */
  date: string;
  causes: Cause[];
  documents: ReportDocument[];
  findings: Finding[];
  /** How many more findings the baseline accepts. */
  baselined: number;
  /** Null when they cannot be read, which is a finding. */
  principles: ReportPrinciples | null;
  scenarios: ScenarioResult[] | null;
}
