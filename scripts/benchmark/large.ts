// Every command on a usual project, and the commands that each kind of large input weighs on.
import { join } from "node:path";
import { git } from "../../lib/base/git.ts";
import { put, withId } from "./documents.ts";
import { cell, compare, row, runOnce, type Subject } from "./measure.ts";
import { helix, newFolder, reviewedProject, touch } from "./projects.ts";
import { lines, sentences } from "./prose.ts";

const VERIFIED = /in \d+ documents?/;
const say = sentences(7);

export async function everyCommand(): Promise<void> {
  const dirs = [await reviewedProject(100), await reviewedProject(1000), await reviewedProject(10_000)];
  const commands: [string, RegExp, ((dir: string) => void)?][] = [
    ["--help", /Examples/],
    ["principles", /principles/],
    ["graph", /FEAT-1/],
    ["impact helix.prd", /TD-1/],
    ["status", /Next/],
    ["prompt evolve", /What helix knows/],
    ["align", /Stale/],
    ["gate", /verify/],
    ["verify --format sarif", /2\.1\.0/],
    ["new adr Caching", /Created/],
    ["stamp US-1", /Stamped/, (dir) => touch(dir, "01-frame/features/FEAT-1-sharing.md")],
    ["report", /\.html/],
  ];
  row(["Command", "100 documents", "1,000", "10,000"], true);
  for (const [args, expect, prepare] of commands) {
    const subjects = dirs.map((dir) => ({ ...helix(dir, args, expect), prepare: () => prepare?.(dir) }));
    row([`\`${args}\``, ...(await compare(subjects, 5)).map(cell)]);
  }
}

/** A story whose second criterion is cited by a test, and whose first is not, so that all the source is searched. */
function claimingStory(dir: string): void {
  const body = "- **US-1-AC1** One.\n- **US-1-AC2** Two.\n\n- [x] Covered by `TestNowhere`.";
  put(dir, "docs/helix/01-frame/user-stories/US-1.md", withId("US-1", [], body));
}

async function longHistory(dir: string, commits: number): Promise<void> {
  const path = "docs/helix/01-frame/prd.md";
  const version = (n: number): string =>
    withId("helix.prd", [], `${lines(50, (line) => `Line ${line}.`)}\nDraft ${n}.`);
  put(dir, path, version(1));
  put(dir, "docs/helix/FEAT-1.md", withId("FEAT-1", ["helix.prd"], "Text."));
  await runOnce(helix(dir, "stamp FEAT-1", /Stamped/));
  put(dir, path, version(commits));
  git(dir, "init", "--initial-branch=main");
  const stdin = lines(
    commits,
    (n) =>
      `commit refs/heads/main\ncommitter A <a@example.com> ${1.7e9 + n} +0000\ndata 0\n` +
      `M 644 inline ${path}\ndata ${version(n).length}\n${version(n)}`,
  );
  await runOnce({ argv: ["git", "fast-import"], cwd: dir, stdin, expect: /statistics/ });
}

function chain(dir: string, size: number, closed: boolean): void {
  for (let n = 0; n < size; n++) {
    put(dir, `docs/helix/N-${n}.md`, withId(`N-${n}`, n || closed ? [`N-${(n || size) - 1}`] : [], "Text."));
  }
}

function beads(size: number): string {
  return lines(size, (n) =>
    JSON.stringify({
      id: `w-${n}`,
      title: say(8),
      description: say(120),
      status: n % 8 ? "closed" : "open",
      priority: n % 5,
      created_at: new Date(1.7e12 + n * 1000).toISOString(),
      dependencies: [{ issue_id: `w-${n}`, depends_on_id: `w-${n - n % 3 - 8}`, type: "blocks" }],
    }));
}

/** A kind of input, its larger size, and how to make it and name the command. */
type Case = [name: string, size: number, make: (dir: string, size: number) => Promise<Subject> | Subject];

function principles(dir: string, size: number): void {
  const list = lines(size, (n) => `${n}. **Keep ${say(3).slice(4, -1)} ${n}** — ${say(20)}`);
  put(dir, "docs/helix/01-frame/principles.md", `# Principles\n\n## Principles\n\n${list}\n`);
}

const CASES: Case[] = [
  ["`verify`, folders nested N deep", 200, (dir, size) => {
    for (let n = 1; n <= size; n++) put(dir, `docs/helix/${"d/".repeat(n)}a.md`, withId(`N-${n}`, [], "Text."));
    return helix(dir, "verify", VERIFIED);
  }],
  ["`verify`, one document of N KB", 5000, (dir, size) => {
    const body = lines(size, (n) => `## Part ${n}\n\n${lines(10, () => `- [x] ${say(14)}`)}\n\n[Up](prd.md)\n`);
    put(dir, "docs/helix/01-frame/prd.md", withId("helix.prd", [], body));
    return helix(dir, "verify", VERIFIED);
  }],
  ["`verify`, a chain N deep", 10_000, (dir, size) => (chain(dir, size, false), helix(dir, "verify", VERIFIED))],
  ["`verify`, a cycle of N", 10_000, (dir, size) => (chain(dir, size, true), helix(dir, "verify", /dependency-cycle/))],
  ["`verify`, N source files to search", 100_000, (dir, size) => {
    claimingStory(dir);
    const code = lines(30, () => `// ${say(10)}`);
    for (let n = 0; n < size; n++) put(dir, `src/p${n % 997}/f${n}${n % 5 ? "" : "_test"}.go`, code);
    return helix(dir, "verify", /no test is named TestNowhere/);
  }],
  ["`principles`, N principles", 500, (dir, size) => (principles(dir, size), helix(dir, "principles", /Keep .* 50/))],
  ["`frame add`, N principles", 500, (dir, size) => ({
    ...helix(dir, ["frame", "add", "Name things well", "A name says what a thing is for."], /Added/),
    prepare: () => principles(dir, size),
  })],
  ["`hook`, N principles", 500, (dir, size) => {
    principles(dir, size);
    const stdin = JSON.stringify({ hook_event_name: "SessionStart", cwd: dir });
    return { ...helix(dir, "hook start", /Keep .* 50/), stdin };
  }],
  [
    "`status`, N beads",
    50_000,
    (dir, size) => (put(dir, ".ddx/beads.jsonl", beads(size)), helix(dir, "status", /Ready/)),
  ],
  ["`stale --why`, stamped N commits ago", 10_000, async (dir, size) => {
    await longHistory(dir, size);
    return helix(dir, "stale --why", /-Draft 1\./);
  }],
];

export async function largeInputs(): Promise<void> {
  row(["Command and input", "N", "At a tenth of N", "At N"], true);
  for (const [name, size, make] of CASES) {
    const subjects: Subject[] = [];
    for (const amount of [size / 10, size]) {
      const dir = newFolder();
      Deno.mkdirSync(join(dir, "docs/helix"), { recursive: true });
      subjects.push(await make(dir, amount));
    }
    row([name, size.toLocaleString("en"), ...(await compare(subjects, 5)).map(cell)]);
  }
}
