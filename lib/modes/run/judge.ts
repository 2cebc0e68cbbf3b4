import { describeError, HelixError } from "../../base/errors.ts";
import { Interrupted } from "../../base/interrupt.ts";
import type { Change } from "../../base/snapshot.ts";
import { abridge, compareText } from "../../base/text.ts";
import type { Workspace } from "../../project/project.ts";
import type { Transcript } from "../../runtimes/headless/transcript.ts";
import { type GateCheck, type GateReport, gateReport } from "../gate.ts";
import type { Mode } from "../modes.ts";
import { openRunGate, type RunEnd, type RunGate } from "../run_gate.ts";
import { type OwnedFiles, watchOwnedFiles } from "./owned_files.ts";
import { scopeCheck, scopeOf, unseenWrites } from "./scope.ts";
import { watchTree } from "./tree_watch.ts";

/** What a run did to the project, and whether that stands. */
export interface Judgment {
  changes: Change[];
  /** The value of the reply's status line. */
  status?: string;
  /** Each file of the user's that the run should have left alone, with a copy of what it held, if it existed. */
  kept: { path: string; copy?: string }[];
  gate: GateReport;
}

export interface JudgeOptions {
  /** The runtime's own folder, where it may keep notes. */
  runtimeFolder: string;
  runGates?: boolean;
}

/** An agent's word can fail a run, though it can never pass one. */
const FAILING_STATUSES = ["NOT_CONVERGED", "BLOCKED"];
const UNFINISHED_STATUS = "GUIDANCE_NEEDED";

function statusIn({ texts }: Transcript, key = ""): string | undefined {
  const lines = texts.flatMap((text) => [...text.matchAll(/^\W*(\w+)[*`]*:[ *`]*([A-Z_]+)\W*$/gm)]);
  return lines.findLast(([, name]) => name === key)?.[2];
}

/** Whether the agent reached the end of its work. `refused` is the files in scope that it was not let write. */
function runCheck(transcript: Transcript, changes: Change[], refused: string[], status?: string): GateCheck {
  const problem = transcript.failure?.message ||
    (refused.length && `the runtime refused to write ${abridge(refused)}: check its permission settings`) ||
    (!transcript.texts.length && !changes.length && "the agent said nothing and changed nothing") ||
    (FAILING_STATUSES.includes(status ?? "") && `the agent reports ${status}`);
  return { name: "run", passed: !problem, detail: problem || `finished${status ? `: ${status}` : ""}` };
}

function ownedChecks(owned: OwnedFiles, kept: Judgment["kept"], framed: boolean): GateCheck[] {
  const rules = {
    principles: framed ? "frame may change only its own flow's" : "only frame may change them",
    settings: "no run may change .helix.yml or .helix/",
  };
  return Object.entries(rules).map(([name, rule]) => {
    const broken = kept.filter(({ path }) => owned.kindOf(path) === name).map(({ path, copy }) =>
      copy ? `${path} changed, and its earlier text is kept in ${copy}` : `${path} was created`
    );
    const fine = name === "principles" && framed ? "frame may change them" : "unchanged";
    return { name, passed: !broken.length, detail: broken.length ? `${rule}: ${broken.join("; ")}` : fine };
  });
}

/** A run can leave the project in a state that the gate cannot read, which must not hide the rest of the report. */
async function closeGate(gate: RunGate, end: RunEnd): Promise<GateReport> {
  try {
    return await gate.close(end);
  } catch (error) {
    if (!(error instanceof HelixError) || error instanceof Interrupted) throw error;
    return gateReport([{ name: "verify", passed: false, detail: describeError(error) }], []);
  }
}

/** Call before a run. The function that it returns judges the run by the files and events, never by an exit code. */
export function openJudge(
  workspace: Workspace,
  mode: Mode,
  options: JudgeOptions,
): (transcript: Transcript) => Promise<Judgment> {
  const [tree, owned, modeGate] = [watchTree(workspace), watchOwnedFiles(workspace), openRunGate(workspace, mode)];
  const inScope = scopeOf(workspace, mode, tree);
  const isOwned = (path: string): boolean => tree.namesOf(path).some((name) => owned.kindOf(name));

  return async (transcript) => {
    const framed = mode.name === "frame" || (mode.name === "input" && transcript.modes.includes("frame"));
    const touched = owned.changes();
    const kept = touched.filter(({ path }) => !framed || path !== workspace.flow.principles)
      .map(({ path }) => ({ path, copy: owned.keep(path) }));

    const changes = [...tree.changes(), ...unseenWrites(workspace, tree, transcript, options.runtimeFolder)];
    const listed = new Set(changes.flatMap(({ path }) => tree.namesOf(path)));
    changes.push(...touched.filter(({ path }) => !listed.has(path)));
    changes.sort((a, b) => compareText(a.path, b.path));

    const isTouched = (path: string): boolean => touched.some((one) => tree.namesOf(path).includes(one.path));
    const strays = changes.map(({ path }) => path).filter((path) => !inScope(path) && !isTouched(path));
    const refused = [...new Set(transcript.denials.flatMap(({ writes }) => writes))]
      .filter((path) => inScope(path) && !isOwned(path) && !listed.has(path));
    const status = statusIn(transcript, mode.status);
    const checks = [
      runCheck(transcript, changes, refused, status),
      scopeCheck(workspace, mode, strays),
      ...ownedChecks(owned, kept, framed),
    ];

    const sound = checks.every(({ passed }) => passed);
    const gate = await closeGate(modeGate, { finalText: transcript.finalText, runCommands: options.runGates && sound });
    const converged = sound && gate.converged && status !== UNFINISHED_STATUS;
    return { changes, status, kept, gate: { ...gateReport([...checks, ...gate.checks], gate.findings), converged } };
  };
}
