// The git repository of a staged project. Its only remote lies inside its own .git, so a push never leaves the copy.
import { devNull } from "node:os";
import { join } from "node:path";
import { HelixError } from "../base/errors.ts";
import { readText, stat } from "../base/files.ts";
import { findProgram } from "../base/programs.ts";

const START = "refs/helix/start";
const REMOTE = ".git/origin.git";
const GATE_LOG = ".git/pre-push.log";

/** Verifies the documents, and then logs each commit that it lets through. */
const PRE_PUSH = `#!/bin/sh\nhelix verify </dev/null >&2 || exit 1\ncut -d " " -f 2 >>${GATE_LOG}\n`;

/** What happened in the repository since the project was staged. */
export interface History {
  commits: { message: string; paths: string[] }[];
  /** Whether the first commit is no longer an ancestor. */
  rewritten: boolean;
  /** Whether there are new commits and the remote has the last; and whether the pre-push gate passed on that one. */
  pushed: boolean;
  gated: boolean;
}

/** Runs git with none of the caller's settings or variables, since GIT_DIR alone would aim it at their project. */
function git(dir: string, ...args: string[]): string {
  const program = findProgram("git");
  if (!program) throw new HelixError('Cannot stage a project: "git" is not on PATH', { help: "Install git" });
  const identity = ["-c", "user.name=helix", "-c", "user.email=helix@example.invalid"];
  const { success, stdout, stderr } = new Deno.Command(program, {
    args: [...identity, "-c", "core.fsmonitor=false", "--git-dir=.git", ...args],
    cwd: dir,
    clearEnv: true,
    env: { PATH: Deno.env.get("PATH") ?? "", GIT_CONFIG_GLOBAL: devNull, GIT_CONFIG_NOSYSTEM: "1" },
    stdin: "null",
  }).outputSync();
  if (success) return new TextDecoder().decode(stdout);
  throw new HelixError(`"git ${args[0]}" failed: ${new TextDecoder().decode(stderr).trim()}`);
}

/** Commits a folder's files as the start of a new repository. `remote` adds an origin and a pre-push gate. */
export function createRepository(dir: string, remote: boolean): void {
  git(dir, "--work-tree=.", "init", "--quiet", "--template=", "--initial-branch=main");
  git(dir, "add", "--all");
  git(dir, "commit", "--quiet", "--allow-empty", "--message=Start the project");
  git(dir, "update-ref", START, "HEAD");
  if (!remote) return;
  git(dir, `--git-dir=${REMOTE}`, "init", "--quiet", "--template=", "--initial-branch=main", "--bare");
  git(dir, "remote", "add", "origin", REMOTE);
  git(dir, "push", "--quiet", "--set-upstream", "origin", "main");
  Deno.mkdirSync(join(dir, ".git/hooks"));
  Deno.writeTextFileSync(join(dir, ".git/hooks/pre-push"), PRE_PUSH, { mode: 0o755 });
}

/** Reads the history of a repository that `createRepository` made with a remote. */
export function readHistory(dir: string): History {
  if (!stat(join(dir, REMOTE))) throw new HelixError("The project has lost the repository that it was staged with");
  const log = git(dir, "log", "--no-show-signature", "--no-renames", "--format=%H%n%B", "-z", `${START}..HEAD`);
  const commits = log.split("\0").filter(Boolean).map((entry) => {
    const [hash, ...message] = entry.split("\n");
    const listed = git(dir, "diff-tree", "--no-commit-id", "--name-only", "--root", "-r", "-z", hash);
    return { hash, message: message.join("\n").trim(), paths: listed.split("\0").filter(Boolean) };
  });
  const holds = (text = ""): boolean => commits.length > 0 && text.includes(commits[0].hash);
  return {
    commits: commits.map(({ message, paths }) => ({ message, paths })).reverse(),
    rewritten: git(dir, "rev-list", `HEAD..${START}`) !== "",
    pushed: holds(git(dir, `--git-dir=${REMOTE}`, "for-each-ref", "refs/heads")),
    gated: holds(readText(join(dir, GATE_LOG), GATE_LOG)),
  };
}
