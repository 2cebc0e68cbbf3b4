import { deepStrictEqual, doesNotMatch, match, ok, strictEqual } from "node:assert";
import { join } from "node:path";
import { shellWord } from "../../lib/base/launcher.ts";
import { runProcess } from "../../lib/base/process.ts";
import { folder, HELIX, helix, read, tree, write } from "../support.ts";
import { everything, OWN, PRINCIPLES, repository, SKILL, succeed } from "./installed.ts";

const CONSTITUTION = ".specify/memory/constitution.md";
const FILLED = "# Harbour Constitution\n\n## Core Principles\n\n### I. Libraries first\n\nStart as a library.\n";
const inForce = async (dir) => (await helix(dir, ["principles", "--json"])).json.path;

Deno.test("init, from a subfolder, sets up the repository, says what is left to do, and has no more to do then", async () => {
  const dir = repository({ "src/a.txt": "" });
  const said = await succeed(join(dir, "src"), "init");
  for (const text of ["helix frame", "/helix", "$helix", "/hooks", "not on PATH"]) ok(said.includes(text), text);
  const after = everything(dir);
  for (const path of [".helix.yml", "docs/helix", SKILL, ".agents/skills/helix/SKILL.md"]) ok(after[path], path);
  match(await succeed(dir, "init"), /Nothing to change/);
  deepStrictEqual(everything(dir), after);
  await succeed(dir, "verify");
});

Deno.test("install says when there is no project yet, and init when the project is the home folder", async () => {
  const dir = repository();
  match(await succeed(dir, "install claude-code"), /no HELIX project yet/);
  const said = await succeed(dir, "init", { HOME: dir });
  deepStrictEqual([/no HELIX project/.test(said), /install --user/.test(said)], [false, true]);
});

Deno.test("with no names, init takes the agents that this user has", async () => {
  const dir = repository();
  await succeed(dir, "init", { HOME: folder({ ".codex/config.toml": "", ".gemini/settings.json": "{}" }) });
  deepStrictEqual(JSON.parse(read(dir, ".helix/install.json")).runtimes, ["codex-cli", "gemini-cli"]);
});

Deno.test("a .ddx/ that could hide DDx's work items is made only by name, and with a notice", async () => {
  const env = { HOME: folder({ ".local/share/ddx/projects/app/beads.jsonl": "" }) };
  const [bare, own] = [repository(), repository({ ".ddx/beads.jsonl": "" })];
  doesNotMatch(await succeed(bare, "init", env), /ddx/i);
  match(await succeed(bare, "install ddx", env), /DDx now reads \.ddx\//);
  const said = await succeed(own, "init", env);
  ok(said.includes(".ddx/plugins/helix") && !said.includes("now reads"), said);
});

Deno.test("init says when a second skill, or a place below the repository's top, defeats the install", async () => {
  const [top, env] = [repository({ "app/.helix.yml": "" }), { HOME: folder() }];
  const app = join(top, "app");
  match(await succeed(app, "init copilot-cli", env), /only at the top of the repository.*copilot-cli --user/);
  await succeed(app, "install codex-cli copilot-cli --user", env);
  const said = await succeed(app, "init codex-cli", env);
  deepStrictEqual([/top of the repository/.test(said), /\$helix loads none/.test(said)], [false, true]);
});

Deno.test("a dry run, or a mistyped runtime, changes nothing", async () => {
  const dir = repository();
  const before = everything(dir);
  match(await succeed(dir, "init --dry-run"), /created +\.helix\.yml[^]*nothing was changed/);
  const { code, stderr } = await helix(dir, ["init", "codex-cil"]);
  deepStrictEqual([code, everything(dir)], [2, before]);
  match(stderr, /Did you mean "codex-cli"/);
});

Deno.test("adding an agent leaves the principles and the marker alone, and copies the principles nowhere", async () => {
  const dir = repository();
  await succeed(dir, "init claude-code");
  const own = { [PRINCIPLES]: OWN, ".helix.yml": "# Ours.\ninjection: full\nunknown: 1\n" };
  write(dir, own);
  await succeed(dir, "init codex-cli");
  for (const [path, text] of Object.entries(own)) strictEqual(read(dir, path), text);
  deepStrictEqual(Object.entries(tree(dir)).filter(([, text]) => /Small steps/.test(text)), [[PRINCIPLES, OWN]]);
});

Deno.test("a spec-kit constitution is offered, and used where it lies only when asked", async () => {
  const dir = repository({ [CONSTITUTION]: FILLED });
  const [offer] = /init --principles \S+/.exec(await succeed(dir, "init"));
  strictEqual(await inForce(dir), "workflows/principles.md");
  doesNotMatch(await succeed(dir, offer), /--principles/);
  deepStrictEqual([await inForce(dir), read(dir, CONSTITUTION)], [CONSTITUTION, FILLED]);
  ok(read(dir, "AGENTS.md").includes(CONSTITUTION));
});

Deno.test("an unfilled constitution is not offered, nor one that would displace the project's principles", async () => {
  const template = "# [PROJECT_NAME] Constitution\n\n### [PRINCIPLE_1_NAME]\n\n[PRINCIPLE_1_DESCRIPTION]\n";
  for (const files of [{ [CONSTITUTION]: template }, { [CONSTITUTION]: FILLED, [PRINCIPLES]: OWN }]) {
    doesNotMatch(await succeed(repository(files), "init"), /constitution/);
  }
});

Deno.test("on a terminal, init asks about the constitution", { ignore: Deno.build.os !== "linux" }, async () => {
  for (const [stdin, path] of [["y\n", CONSTITUTION], ["n\n", "workflows/principles.md"]]) {
    const cwd = repository({ [CONSTITUTION]: FILLED });
    const command = ["script", "-qec", [...HELIX, "init"].map(shellWord).join(" "), "/dev/null"];
    const env = { HOME: folder(), PATH: "/usr/bin:/bin", DENO_NO_UPDATE_CHECK: "1" };
    match((await runProcess(command, { cwd, stdin, env, clearEnv: true, timeoutMs: 30_000 })).stdout, /\[y\/N\]/);
    strictEqual(await inForce(cwd), path);
  }
});

Deno.test("--principles keeps the rest of a marker, and takes no file from outside", async () => {
  const marker = "\ufeff# Ours.\r\nflows:\r\n  - id: web # the site\r\n    root: plans\r\ninjection: full\r\n";
  const dir = repository({ ".helix.yml": marker, "our: values.md": OWN });
  strictEqual((await helix(dir, ["init", "--principles", join(folder({ "a.md": OWN }), "a.md")])).code, 2);
  strictEqual((await helix(dir, ["init", "--principles", "our: values.md"])).code, 0);
  strictEqual(read(dir, ".helix.yml"), marker.replace("plans", 'plans\r\n    principles: "our: values.md"'));
});
