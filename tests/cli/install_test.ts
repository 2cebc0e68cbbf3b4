import { deepStrictEqual, doesNotMatch, match, ok, strictEqual } from "node:assert";
import { join } from "node:path";
import * as v from "valibot";
import { readYaml } from "../../lib/base/yaml.ts";
import { bundledContent } from "../../lib/project/content.ts";
import { SHARED_FOLDER } from "../../lib/runtimes/genie/installation.ts";
import { SKILL as GENIE_SKILL, TOKEN, WorkspaceServer } from "../runtimes/genie/workspace_server.ts";
import { folder, helix, read, tree, write } from "../support.ts";
import { everything, link, repository, SETTINGS, SKILL, succeed } from "./installed.ts";

const BUILD = ".claude/skills/helix/references/actions/build.md";
const THEIR_HOOK = { matcher: "Bash", hooks: [{ type: "command", command: "./lint" }] };
const THEIRS = {
  [SETTINGS]: JSON.stringify({ model: "opus", hooks: { PreToolUse: [THEIR_HOOK] } }, null, 4),
  ".codex/hooks.json": '{"hooks":{}}',
  "AGENTS.md": "# Ours\r\n\r\nBe brief.",
  "CLAUDE.md": "Be kind.\n",
  ".github/copilot-instructions.md": "Be exact.\n",
  ".claude/skills/other/SKILL.md": "Another skill.\n",
};

Deno.test("the user's settings, hooks and instructions survive install, and uninstall restores them", async () => {
  const dir = repository(THEIRS);
  const before = everything(dir);
  await succeed(dir, "install claude-code codex-cli copilot-cli gemini-cli opencode ddx");
  const { model, hooks } = JSON.parse(read(dir, SETTINGS));
  deepStrictEqual([model, hooks.PreToolUse[0], hooks.PreToolUse.length], ["opus", THEIR_HOOK, 2]);
  match(read(dir, "AGENTS.md"), /^# Ours\r\n\r\nBe brief\.\r\n\r\n<!-- helix:begin -->\r\n/);
  for (const path of Object.keys(THEIRS).slice(3)) strictEqual(read(dir, path), THEIRS[path]);
  await succeed(dir, "uninstall");
  deepStrictEqual(everything(dir), before);
});

Deno.test("what the user adds or edits after an install survives the next, and uninstall", async () => {
  const dir = repository();
  await succeed(dir, "install claude-code");
  const settings = JSON.parse(read(dir, SETTINGS));
  settings.hooks.PreToolUse.push(THEIR_HOOK);
  const edits = { [BUILD]: "Ours.\n", ".claude/skills/helix/notes/a.md": "Notes.\n" };
  write(dir, { ...edits, [SETTINGS]: JSON.stringify(settings), "AGENTS.md": `${read(dir, "AGENTS.md")}Later.\n` });
  for (const command of ["install", "uninstall"]) match(await succeed(dir, command), /kept .*build\.md/);
  const left = JSON.stringify({ hooks: { PreToolUse: [THEIR_HOOK] } });
  deepStrictEqual(tree(dir), { ...edits, [SETTINGS]: left, "AGENTS.md": "Later.\n" });
});

Deno.test("edits to helix's lines are kept, and --force replaces or removes them after a copy", async () => {
  const dir = link(repository({ "CLAUDE.md": "Ours.\n" }), "AGENTS.md", "CLAUDE.md");
  await succeed(dir, "install codex-cli");
  const installed = read(dir, "CLAUDE.md");
  const edited = installed.replace("## HELIX", "## Method");
  for (const [command, left, copy] of [["install", installed, "AGENTS.md"], ["uninstall", "Ours.\n", "AGENTS.md.2"]]) {
    write(dir, { "CLAUDE.md": edited });
    match(await succeed(dir, `${command} --dry-run`), /kept +AGENTS\.md/);
    await succeed(dir, `${command} --force`);
    deepStrictEqual([read(dir, "CLAUDE.md"), read(dir, `.helix/backups/${copy}`)], [left, edited]);
  }
});

Deno.test("a formatter's spacing and wrapping of helix's lines is no edit", async () => {
  const dir = repository();
  await succeed(dir, "install codex-cli");
  write(dir, { "AGENTS.md": read(dir, "AGENTS.md").replace("-->\n", "-->\n\n").replaceAll(",\n", ", ") });
  for (const command of ["install", "doctor", "uninstall"]) doesNotMatch(await succeed(dir, command), /edit/i);
  deepStrictEqual(tree(dir), {});
});

Deno.test("an upgrade replaces old files and removes those that it no longer has", async () => {
  const old = Object.fromEntries(
    ["skills", "workflows"].flatMap(bundledContent.list).map((path) => [`old/${path}`, bundledContent.read(path)]),
  );
  const changes = { "old/workflows/actions/build.md": "Old.\n", "old/workflows/references/gone/a.md": "Gone.\n" };
  const [dir, fresh] = [repository({ ...old, ...changes, ".helix.yml": "content: old\n" }), repository()];
  await succeed(dir, "install claude-code");
  strictEqual(read(dir, BUILD), "Old.\n");
  write(dir, { ".helix.yml": "" });
  for (const one of [dir, fresh]) await succeed(one, "install claude-code");
  deepStrictEqual(everything(join(dir, ".claude")), everything(join(fresh, ".claude")));
});

Deno.test("another helix skill is replaced only with --force, is kept outside the skills, and comes back", async () => {
  const dir = repository({ [SKILL]: "The original.\n", ".claude/skills/helix/more.md": "More.\n" });
  const before = everything(dir);
  const { code, stderr } = await helix(dir, ["init"]);
  deepStrictEqual([code, everything(dir)], [1, before]);
  match(stderr, /\.claude\/skills\/helix: .*\nhelp: .*--force/);
  await succeed(dir, "install --force");
  const [[backup]] = Object.entries(tree(dir)).filter(([, text]) => text === "The original.\n");
  match(backup, /^\.helix\/backups\//);
  await succeed(dir, "uninstall");
  deepStrictEqual(everything(dir), before);
});

Deno.test("uninstalling one agent leaves what the others share", async () => {
  const [dir, alone] = [repository(), repository()];
  await succeed(dir, "install claude-code codex-cli copilot-cli");
  await succeed(dir, "uninstall claude-code codex-cli");
  await succeed(alone, "install copilot-cli");
  deepStrictEqual(everything(dir), everything(alone));
});

Deno.test("a file that helix cannot add to is named with its line, and nothing changes", async () => {
  const cases = [
    [SETTINGS, '{\n  "a": 1,\n}\n', /settings\.json:3: Invalid JSON/],
    [SETTINGS, '{\n  // Ours.\n  "a": 1\n}\n', /settings\.json:2: .*comment/],
    [SETTINGS, "[".repeat(100_000), /settings\.json: .*nested/],
    [SETTINGS, "[]", /settings\.json:1: .*array/],
    [".codex/hooks.json", '{\n"hooks": {"SessionStart": 3}}', /hooks\.json:2: .*hooks\.SessionStart/],
    ["AGENTS.md", new Uint8Array([0x61, 0x0a, 0xe9]), /AGENTS\.md:2: .*not UTF-8/],
    ["AGENTS.md", "Ours.\n<!-- helix:begin -->\nOurs too.\n", /AGENTS\.md:2: .*helix:end/],
    [".claude", "A file.\n", /\.claude: .*not a folder/],
    [".helix/install.json", '{"version": 99}', /install\.json: .*\nhelp: Upgrade helix/],
  ];
  await Promise.all(cases.map(async ([path, data, message]) => {
    const dir = repository({ [path]: data });
    const before = everything(dir);
    const { code, stderr } = await helix(dir, ["init"]);
    match(stderr, message);
    deepStrictEqual([code, everything(dir)], [2, before]);
  }));
});

Deno.test("a checkout with CRLF is not taken for edits, and a byte order mark is taken off", async () => {
  const dir = repository();
  await succeed(dir, "install");
  const clean = tree(dir);
  write(dir, Object.fromEntries(Object.entries(clean).map(([path, text]) => [path, text.replaceAll("\n", "\r\n")])));
  match(await succeed(dir, "install"), /Nothing to change/);
  write(dir, { [SKILL]: `\ufeff${clean[SKILL]}`, [SETTINGS]: `\ufeff${clean[SETTINGS]}` });
  await succeed(dir, "install");
  deepStrictEqual([read(dir, SKILL), read(dir, SETTINGS)], [clean[SKILL], clean[SETTINGS]]);
  doesNotMatch(await succeed(dir, "uninstall"), /kept/);
  deepStrictEqual(tree(dir), {});
});

Deno.test("links within the project are followed and stay links, and the skill is a copy", async () => {
  const dir = repository({ "tools/agents/skills/.keep": "", "CLAUDE.md": "Ours.\n" });
  link(dir, ".claude/skills", "../tools/agents/skills");
  link(dir, ".agents/skills", "../.claude/skills");
  link(dir, "AGENTS.md", "CLAUDE.md");
  const before = everything(dir);
  await succeed(dir, "install");
  strictEqual(read(dir, "tools/agents/skills/helix/SKILL.md"), bundledContent.read("skills/helix/SKILL.md"));
  match(read(dir, "CLAUDE.md"), /helix:begin/);
  strictEqual(Object.values(everything(dir)).filter((what) => what.startsWith("link")).length, 3);
  await succeed(dir, "uninstall");
  deepStrictEqual(everything(dir), before);
});

Deno.test("--user writes to each agent's own folder, wherever that is, and not to the project", async () => {
  const [dir, HOME, CODEX_HOME] = [repository(), folder({ [SETTINGS]: '{"model": "opus"}\n' }), folder()];
  const before = [dir, HOME, CODEX_HOME].map(everything);
  await succeed(dir, "install --user claude codex copilot gemini opencode ddx", { HOME, CODEX_HOME });
  const skills = Object.keys(tree(HOME)).flatMap((path) => /^(.*)\/skills\/helix\/SKILL\.md$/.exec(path)?.[1] ?? []);
  const ddx = ".local/share/ddx/global/plugins/helix";
  deepStrictEqual(skills, [".agents", ".claude", ".config/opencode", ".copilot", ".gemini", ddx]);
  deepStrictEqual(Object.keys(tree(CODEX_HOME)), ["AGENTS.md", "hooks.json"]);
  deepStrictEqual(JSON.parse(read(HOME, SETTINGS)).permissions.allow, ["Read(~/.claude/skills/helix/**)"]);
  deepStrictEqual(everything(dir), before[0]);
  await succeed(dir, "uninstall --user", { HOME, CODEX_HOME });
  deepStrictEqual([dir, HOME, CODEX_HOME].map(everything), before);
});

Deno.test("DDx gets a plugin with the manifest that it requires, and the skill in both folders", async () => {
  const dir = repository();
  await succeed(dir, "install ddx");
  const manifest = readYaml(read(dir, ".ddx/plugins/helix/package.yaml"), { path: "package.yaml" }, v.any());
  deepStrictEqual([manifest.name, manifest.type, manifest.api_version], ["helix", "workflow", "1"]);
  for (const key of ["version", "description", "source"]) match(manifest[key], /^[^{]+$/);
  const skill = tree(join(dir, ".ddx/plugins/helix", manifest.install.skills[0].source));
  ok(skill["helix/SKILL.md"]);
  for (const skills of [".agents/skills", ".claude/skills"]) deepStrictEqual(tree(join(dir, skills)), skill);
});

Deno.test("--to updates its own marketplace, and refuses another's", async () => {
  const dir = repository({ "theirs/.claude-plugin/marketplace.json": "{}" });
  await succeed(dir, "install --to out");
  const [{ source }] = JSON.parse(read(dir, "out/.claude-plugin/marketplace.json")).plugins;
  ok(tree(join(dir, "out", source))["skills/helix/SKILL.md"]);
  match(await succeed(dir, "install --to out"), /Nothing to change/);
  strictEqual((await helix(dir, ["install", "--to", "theirs"])).code, 1);
  deepStrictEqual(tree(join(dir, "theirs")), { ".claude-plugin/marketplace.json": "{}" });
});

Deno.test("Genie is installed, checked and removed only by name, with the flags that it is given", async () => {
  await using server = new WorkspaceServer();
  const dir = repository();
  await succeed(dir, "install codex-cli", server.env);
  await succeed(dir, "doctor", server.env);
  await succeed(dir, "uninstall", server.env);
  deepStrictEqual(server.requests, []);
  strictEqual((await helix(dir, ["doctor", "genie"], { env: server.env })).code, 1);
  await succeed(dir, "install genie --dry-run", server.env);
  deepStrictEqual(server.writes, []);

  const profile = { HOME: folder({ ".databrickscfg": `[ours]\nhost = ${server.url}\ntoken = ${TOKEN}\n` }) };
  const shared = SHARED_FOLDER.replace("/Workspace", "");
  for (const [flags, env, place] of [["", server.env, GENIE_SKILL], [" --shared --profile ours", profile, shared]]) {
    ok(!(await succeed(dir, `install genie${flags}`, env)).includes(TOKEN));
    ok(server.under(place)["SKILL.md"]);
    match(await succeed(dir, `doctor genie${flags}`, env), /complete and current/);
    await succeed(dir, `uninstall genie${flags}`, env);
    deepStrictEqual(server.under(place), {});
  }
  deepStrictEqual(tree(dir), {});
});

Deno.test("Genie without credentials, and its flags without Genie, are clear errors", async () => {
  const [bare, stray] = await Promise.all(
    [["genie"], ["--shared"]].map((args) => helix(folder(), ["install", ...args])),
  );
  deepStrictEqual([bare.code, stray.code], [2, 2]);
  match(bare.stderr, /DATABRICKS_HOST/);
  match(stray.stderr, /--shared is only for Genie/);
  match((await helix(folder(), ["uninstall", "genie", "--user", "--shared"])).stderr, /Pass one of them/);
});
