// helix beside the tools that do the same jobs, and beside a program that does nothing.
import { join } from "node:path";
import { stat } from "../../lib/base/files.ts";
import { compile } from "../compile.ts";
import { emptyFolder, ROOT, sh } from "../shell.ts";
import { put, writeSpecs } from "./documents.ts";
import { cell, compare, row, runOnce, type Subject, type Timing } from "./measure.ts";
import { helix, newFolder, reviewedProject } from "./projects.ts";

const PREFIX = join(ROOT, ".tools", "peers");
const NODE = join(PREFIX, "node", "bin", "node");

/** Installs the peers, and the Node that they need, under .tools/. */
export function installPeers(): void {
  if (!stat(NODE)) sh("micromamba", ["create", "-qy", "-p", join(PREFIX, "node"), "-c", "conda-forge", "nodejs=24"]);
  const packages = ["@fission-ai/openspec@1.13.2", "skills@1.7.4"];
  sh("npm", ["install", "--silent", "--prefix", PREFIX, "--no-audit", "--no-fund", "--save-exact", ...packages]);
}

function peer(cwd: string, [program, ...args]: string[], expect: RegExp): Subject {
  return { argv: [NODE, join(PREFIX, "node_modules", ".bin", program), ...args], cwd, expect };
}

const faster = (ours: Timing, theirs: Timing): string => `${cell(ours)} (${(theirs.ms / ours.ms).toFixed(1)}× faster)`;

export async function againstOpenSpec(): Promise<void> {
  row(["Documents", "`openspec validate --all`", "`helix verify`", "`helix stale`"], true);
  for (const [size, runs] of [[100, 21], [1000, 15], [10_000, 9]]) {
    const [ours, theirs] = [await reviewedProject(size), newFolder()];
    writeSpecs(theirs, size);
    const [openspec, verify, stale] = await compare([
      peer(theirs, ["openspec", "validate", "--all"], new RegExp(`${size} passed, 0 failed`)),
      helix(ours, "verify", /warnings.* in \d+ documents/),
      helix(ours, "stale", /documents stale/),
    ], runs);
    row([size.toLocaleString("en"), cell(openspec), faster(verify, openspec), faster(stale, openspec)]);
  }
}

export async function againstSkills(): Promise<void> {
  const [source, ours, theirs] = [newFolder(), newFolder(), newFolder()];
  const runtimes = "claude-code codex-cli copilot-cli";
  await runOnce(helix(source, `init ${runtimes}`, /Claude Code/));
  const add = [
    "skills",
    "add",
    join(source, ".claude/skills/helix"),
    "-y",
    "-a",
    "claude-code",
    "codex",
    "github-copilot",
  ];
  const [skills, install] = await compare([
    { ...peer(theirs, add, /Installed 1 skill/), prepare: () => emptyFolder(theirs) },
    {
      ...helix(ours, `install ${runtimes}`, /Claude Code/),
      prepare: () => emptyFolder(ours),
    },
  ], 21);
  row(["`skills add`", "`helix install`"], true);
  row([cell(skills), faster(install, skills)]);
}

export async function againstNothing(): Promise<void> {
  const [dir, tools] = [await reviewedProject(100), newFolder()];
  put(tools, "empty.js", "");
  compile(join(tools, "empty.js"), join(tools, "empty"), { offline: true });
  const event = (fields: object): string => JSON.stringify({ session_id: "benchmark", cwd: dir, ...fields });
  const write = { hook_event_name: "PreToolUse", tool_name: "Write" };
  const subjects: Record<string, Subject> = {
    "An empty compiled program": { argv: [join(tools, "empty")], cwd: dir, expect: /^$/ },
    "`helix principles --preamble`": helix(dir, "principles --preamble", /Active Principles/),
    "`helix hook`, delivering": {
      ...helix(dir, "hook start --from claude-project", /Active Principles/),
      stdin: event({ hook_event_name: "SessionStart", source: "startup" }),
    },
    "`helix hook`, guarding": {
      ...helix(dir, "hook guard --from claude-project", /deny/),
      stdin: event({ ...write, tool_input: { file_path: join(dir, "docs/helix/01-frame/principles.md") } }),
    },
  };
  const timings = await compare(Object.values(subjects), 101);
  row(["Command", "Time", "Against empty"], true);
  for (const [index, name] of Object.keys(subjects).entries()) {
    row([name, `${timings[index].ms.toFixed(1)} ms`, `${(timings[index].ms / timings[0].ms).toFixed(2)}×`]);
  }
}
