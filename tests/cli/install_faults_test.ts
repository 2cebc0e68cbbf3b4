// Installs that are cut off, refused or run side by side, and projects that point outside themselves.
import { deepStrictEqual, doesNotMatch, match, ok } from "node:assert";
import { basename, join } from "node:path";
import { runProcess } from "../../lib/base/process.ts";
import { PARTIAL_SUFFIX } from "../../lib/base/write.ts";
import { emptyManifest, fingerprint } from "../../lib/runtimes/install/manifest.ts";
import { folder, HELIX, helix, read, spawnHelix, tree, write } from "../support.ts";
import { everything, link, repository, SETTINGS, succeed } from "./installed.ts";

const THEIRS = { [SETTINGS]: '{"model": "opus"}\n', "AGENTS.md": "Ours.\n" };
const clean = repository(THEIRS);
const untouched = everything(clean);
await succeed(clean, "install");
const installed = tree(clean);

/** Kills helix once it has changed this many things in the folder, unless it ends first. */
async function kill(dir, command, events) {
  const watcher = Deno.watchFs(dir);
  const child = spawnHelix(dir, [command]);
  let isRunning = true;
  const watching = (async () => {
    for await (const { kind } of watcher) if (kind !== "access" && --events === 0 && isRunning) child.kill("SIGKILL");
  })();
  await child.stdin.close().then(() => child.output());
  isRunning = false;
  watcher.close();
  await watching;
}

Deno.test("a killed install leaves whole files, and a rerun finishes it", async () => {
  for (const events of [1, 6, 15, 60]) {
    const dir = repository(THEIRS);
    await kill(dir, "install", events);
    for (const [path, text] of Object.entries(tree(dir))) {
      ok(path.includes(PARTIAL_SUFFIX) || [installed[path], THEIRS[path]].includes(text), path);
    }
    await succeed(dir, "install");
    deepStrictEqual(tree(dir), installed);
  }
});

Deno.test("a killed uninstall is finished by a rerun", async () => {
  const dir = repository(THEIRS);
  await succeed(dir, "install");
  await kill(dir, "uninstall", 20);
  await succeed(dir, "uninstall");
  deepStrictEqual(everything(dir), untouched);
});

Deno.test("installs at once lose nothing", async () => {
  const dir = repository(THEIRS);
  await Promise.all(["claude-code", "codex-cli", "copilot-cli"].map((id) => succeed(dir, `install ${id}`)));
  deepStrictEqual(tree(dir), installed);
});

Deno.test("a read-only file is named, and nothing changes", async () => {
  const dir = repository(THEIRS);
  Deno.chmodSync(join(dir, "AGENTS.md"), 0o444);
  const before = everything(dir);
  const { code, stderr } = await helix(dir, ["install"], { unprivileged: true });
  deepStrictEqual([code, everything(dir)], [2, before]);
  match(stderr, /AGENTS\.md: Cannot write: the file is read-only/);
});

Deno.test("an install that runs out of room keeps the user's file whole, and can be undone", async () => {
  const text = "Ours.\n".repeat(1_400_000);
  const cwd = repository({ "AGENTS.md": text });
  const limited = ["sh", "-c", 'trap "" XFSZ; ulimit -f 8000; "$@" install codex-cli', "sh", ...HELIX];
  const { code, stderr } = await runProcess(limited, { cwd, env: { HOME: folder() } });
  match(stderr, /AGENTS\.md: Cannot write/);
  doesNotMatch(stderr, /\n +at /);
  await succeed(cwd, "uninstall");
  ok(code === 2 && read(cwd, "AGENTS.md") === text);
  deepStrictEqual(Object.keys(tree(cwd)), ["AGENTS.md"]);
});

Deno.test("no link leads init, install or uninstall outside the project, even with --force", async () => {
  const folders = [".claude", ".claude/skills", ".claude/skills/helix", ".claude/skills/helix/references", ".codex"];
  const files = [SETTINGS, "AGENTS.md", ".claude/rules/helix.md", ".helix/install.json", ".helix.yml"];
  const cases = [
    ...[...folders, ".helix", "docs"].map((path) => [path, "."]),
    ...files.flatMap((path) => [[path, "SKILL.md"], [path, "absent"]]),
  ];
  for (const [path, target] of cases) {
    const outside = folder({ "SKILL.md": "{}\n" });
    const before = everything(outside);
    const dir = link(repository(), path, join(outside, target));
    for (const command of ["init", "uninstall"]) {
      doesNotMatch((await helix(dir, [command, "--force"])).stderr, /\n +at /);
      deepStrictEqual(everything(outside), before, `${command} with ${path} linked to ${target}`);
    }
  }
});

Deno.test("no manifest makes uninstall touch a file that is outside the project, or not helix's", async () => {
  const block = "<!-- helix:begin -->\n<!-- helix:end -->";
  const outside = folder({ "a.md": block, "a.json": '{"list": ["x"]}' });
  Deno.mkdirSync(join(outside, "empty"));
  const before = everything(outside);
  const entries = [{ keys: ["list"], id: "x" }];
  for (const way of [outside, `../${basename(outside)}`, ".claude/skills/helix/out"]) {
    const claims = [
      { files: { [`${way}/a.md`]: fingerprint(block) } },
      { files: { "src/a.md": fingerprint(block) } },
      { blocks: { [`${way}/a.md`]: { created: true, hash: fingerprint(block) } } },
      { settings: { [`${way}/a.json`]: { created: true, containers: ["", "list"], entries } } },
      { folders: [`${way}/empty`] },
      { backups: { [`${way}/new.md`]: ".helix/backups/a" } },
      { backups: { ".claude/rules/helix.md": `${way}/a.md` } },
    ];
    await Promise.all(claims.map(async (claim) => {
      const dir = link(repository({ "src/a.md": block, ".helix/backups/a": "" }), ".claude/skills/helix/out", outside);
      const manifest = { ...emptyManifest(), version: 1, runtimes: ["claude-code"], ...claim };
      write(dir, { ".helix/install.json": JSON.stringify(manifest) });
      const { code } = await helix(dir, ["uninstall", "--force"]);
      deepStrictEqual([code, everything(outside), read(dir, "src/a.md")], [2, before, block], JSON.stringify(claim));
    }));
  }
});
