import { stat } from "../base/files.ts";
import { accept, newFindings } from "../checks/baseline.ts";
import { isUncheckedClaims } from "../checks/claims/check.ts";
import { fails, type Verification, verifyProject } from "../checks/verify.ts";
import type { Workspace } from "../project/project.ts";
import { classesIn, type FindingClasses, readClasses, recordClasses } from "./finding_classes.ts";
import { classesCheck, commandChecks, findingsCheck, type GateReport, gateReport, isPhantom } from "./gate.ts";
import type { Mode } from "./modes.ts";

export type { GateReport };

/** How a run ended. */
export interface RunEnd {
  finalText: string;
  /** Whether to run the project's gate commands, which the run itself could have changed. */
  runCommands?: boolean;
}

/** A mode's gate, holding what was already wrong when the run started. */
export interface RunGate {
  close(end: RunEnd): Promise<GateReport>;
}

function survey(workspace: Workspace): Pick<Verification, "all" | "findings"> & { classes: FindingClasses } {
  const { graphs, all, findings } = stat(`${workspace.dir}/${workspace.flow.root}`)
    ? verifyProject(workspace, [workspace.flow])
    : { graphs: [], all: [], findings: [] };
  return { all, findings, classes: readClasses(workspace, graphs) };
}

/** Call before a run. The gate then judges the run by what is new since, under the marker as it was at the start. */
export function openRunGate(workspace: Workspace, mode: Mode): RunGate {
  if (mode.gate === "none") return { close: () => Promise.resolve({ ...gateReport([], []), converged: false }) };
  const before = survey(workspace);
  const accepted = accept(before.all);
  return {
    async close({ finalText, runCommands }) {
      const after = survey(workspace);
      const added = newFindings(after.all, accepted);
      const errors = added.filter((finding) => fails(finding) && !isPhantom(finding));
      const phantoms = added.filter(isPhantom);
      const checks = [
        findingsCheck("verify", errors, "new error"),
        findingsCheck("claims", phantoms, "new phantom claim"),
      ];
      if (mode.gate === "verify") return { ...gateReport(checks, [...errors, ...phantoms]), converged: false };

      const surfaced = new Map([
        ...[...after.classes].filter(([name]) => !before.classes.has(name)),
        ...classesIn(finalText),
      ]);
      if (surfaced.size) recordClasses(workspace.dir, surfaced);
      const skip = runCommands ? undefined : "not run without --run-gates, as the run could have changed it";
      checks.push(...await commandChecks(workspace, { skip }), classesCheck(workspace, surfaced));
      const report = gateReport(checks, [...errors, ...phantoms]);
      // What was wrong before does not fail this run, but the work has not converged while it stands.
      const clean = !after.findings.some((finding) => fails(finding)) && !after.all.some(isPhantom) &&
        !after.all.some(isUncheckedClaims) &&
        classesCheck(workspace, new Map([...after.classes, ...surfaced])).passed;
      return { ...report, converged: report.converged && clean };
    },
  };
}
