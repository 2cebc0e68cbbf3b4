// What tests share: temporary projects, and helix run as its users run it.
import { dirname, join, resolve } from "node:path";
import { walk } from "../lib/base/files.ts";
import { git } from "../lib/base/git.ts";
import { chooseFlow, findProject } from "../lib/project/project.ts";
import { BUNDLE_DIR, PERMISSIONS } from "../scripts/bundle.ts";

export { ROOT } from "../scripts/shell.ts";

const binary = Deno.env.get("HELIX_BIN");

/** The command that starts helix: the binary in HELIX_BIN, or else the bundle. */
export const HELIX = binary
  ? [resolve(binary)]
  : [Deno.execPath(), "run", "--no-config", "--no-prompt", ...PERMISSIONS, join(BUNDLE_DIR, "main.js")];

const scratch = Deno.realPathSync(Deno.makeTempDirSync({ prefix: "helix-test-" }));
globalThis.addEventListener("unload", () => Deno.removeSync(scratch, { recursive: true }));

export function write(dir, files) {
  for (const [path, data] of Object.entries(files)) {
    Deno.mkdirSync(dirname(join(dir, path)), { recursive: true });
    Deno.writeFileSync(join(dir, path), typeof data === "string" ? new TextEncoder().encode(data) : data);
  }
  return dir;
}

/** A temporary folder holding these files, with a space in its name. It is removed when the test file ends. */
export function folder(files = {}) {
  return write(Deno.makeTempDirSync({ dir: scratch, prefix: "a project " }), files);
}

export function read(dir, path) {
  return new TextDecoder("utf-8", { ignoreBOM: true }).decode(Deno.readFileSync(join(dir, path)));
}

/** The text of every file under a folder, by path, apart from .git. */
export function tree(dir) {
  return Object.fromEntries(walk(dir, (_, { name }) => name !== ".git").map((path) => [path, read(dir, path)]));
}

export function workspace(dir) {
  return chooseFlow(findProject(dir));
}

const home = folder();

/** Starts helix with only a temporary home, the system's PATH and `env` in its environment. */
export function spawnHelix(cwd, args, env = {}, { unprivileged = false } = {}) {
  // Root reads and writes anything until it gives up its capabilities.
  const lead = unprivileged && Deno.uid() === 0 ? ["setpriv", "--bounding-set=-all"] : [];
  const [program, ...words] = [...lead, ...HELIX, ...args];
  return new Deno.Command(program, {
    args: words,
    cwd,
    clearEnv: true,
    env: { HOME: home, PATH: "/usr/bin:/bin", DENO_DIR: join(scratch, "deno"), DENO_NO_UPDATE_CHECK: "1", ...env },
    stdin: "piped",
    stdout: "piped",
    stderr: "piped",
  }).spawn();
}

/** Runs helix to its end. `json` is its parsed output. */
export async function helix(cwd, args, { env = {}, stdin = "", unprivileged } = {}) {
  const child = spawnHelix(cwd, args, env, { unprivileged });
  const fed = new Blob([stdin]).stream().pipeTo(child.stdin).catch(() => {});
  const output = await child.output();
  await fed;
  const [stdout, stderr] = [output.stdout, output.stderr].map((bytes) => new TextDecoder().decode(bytes));
  return {
    code: output.code,
    stdout,
    stderr,
    get json() {
      return JSON.parse(stdout);
    },
  };
}

/** A folder to put on PATH, in which `helix` is the helix under test. */
export function helixBin() {
  const dir = Deno.makeTempDirSync({ dir: scratch });
  const command = HELIX.map((word) => `'${word}'`).join(" ");
  if (binary) Deno.symlinkSync(HELIX[0], join(dir, "helix"));
  else Deno.writeTextFileSync(join(dir, "helix"), `#!/bin/sh\nexec ${command} "$@"\n`, { mode: 0o755 });
  return dir;
}

/** A graph document's text. */
export function document(id, dependsOn = [], body = `# ${id}\n`) {
  const edges = dependsOn.length ? `  depends_on:\n${dependsOn.map((target) => `    - ${target}\n`).join("")}` : "";
  return `---\nddx:\n  id: ${id}\n${edges}---\n${body}`;
}

/** Commits everything in a folder, making it a repository first if need be. */
export function commit(dir) {
  const identity = ["-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"];
  for (const args of [["init"], ["add", "--all"], [...identity, "commit", "--message=Work"]]) git(dir, ...args);
  return dir;
}

/** A project whose documents are given by their path under docs/helix/. `others` are by their path from its top. */
export function project(documents = {}, others = {}) {
  const dir = folder(others);
  Deno.mkdirSync(join(dir, "docs/helix"), { recursive: true });
  write(join(dir, "docs/helix"), documents);
  return dir;
}
