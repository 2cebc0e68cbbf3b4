import { deepStrictEqual, match, ok } from "node:assert";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { writeLauncher } from "../../lib/base/launcher.ts";
import { folder, helix, helixBin, read, write } from "../support.ts";
import { everything, OWN, PRINCIPLES, repository, SETTINGS, SKILL, succeed } from "./installed.ts";

const PATH = helixBin();
for (const program of ["claude", "codex", "copilot"]) writeLauncher(PATH, program, ["false"]);
const clean = repository({ [PRINCIPLES]: OWN });
await succeed(clean, "init");

function copy() {
  const dir = folder();
  cpSync(clean, dir, { recursive: true });
  return dir;
}

/** Doctor's exit code, and a line for each check that is not ok. */
async function doctor(dir, names, env = {}) {
  const { code, json } = await helix(dir, ["doctor", "--json", ...names], { env: { PATH, ...env } });
  const problems = json.sections.flatMap(({ checks }) => checks).filter(({ status }) => status !== "ok");
  return [code, problems.map(({ status, message, help }) => `${status}: ${message}. ${help}`).join("\n")];
}

Deno.test("a fresh install is sound once the user has trusted it, and doctor changes nothing", async () => {
  const before = everything(clean);
  const trust = `[projects."${clean}"]\ntrust_level = "trusted"\n`;
  const HOME = folder({ ".codex/config.toml": trust });
  match(
    (await doctor(clean, [], { HOME }))[1],
    /^warning: Not every hook is approved.*\/hooks.*\nwarning: .*not trusted.*$/,
  );
  const approvals = ["session_start", "subagent_start", "pre_tool_use"]
    .map((event) => `[hooks.state."${clean}/.codex/hooks.json:${event}:0:0"]\ntrusted_hash = "sha256:0"\n`);
  write(HOME, {
    ".codex/config.toml": trust + approvals.join(""),
    ".copilot/config.json": `// Managed.\n${JSON.stringify({ trustedFolders: [clean] })}`,
  });
  deepStrictEqual([await doctor(clean, [], { HOME }), everything(clean)], [[0, ""], before]);
});

const skill = read(clean, SKILL);
const described = (text) => skill.replace(/^description: .*/m, `description: ${text}`);
const CASES = {
  "a missing reference": [{ ".claude/skills/helix/references/types/prd.md": undefined }, 1, /Missing: .*prd\.md/],
  "an edited file": [{ [SKILL]: `${skill}More.\n` }, 0, /Edited.*SKILL\.md.*--force/],
  "a byte order mark": [{ [SKILL]: `\ufeff${skill}` }, 1, /byte order mark/],
  "a long description": [{ [SKILL]: described("x".repeat(1025)) }, 1, /1025 characters/],
  "an unquoted colon": [{ [SKILL]: described("Plans: software") }, 1, /SKILL\.md:3: /],
  "a nested skill": [{ ".claude/skills/helix/old/SKILL.md": skill }, 0, /old\/SKILL\.md as another skill/],
  "missing hooks": [{ [SETTINGS]: "{}" }, 1, /hooks\.SessionStart.*helix install claude-code/],
  "a fresh clone": [{ ".claude/settings.local.json": undefined }, 0, /starts in a subfolder/],
  "hooks turned off": [{ ".claude/settings.local.json": '{"disableAllHooks": true}' }, 1, /turns off all hooks/],
  "a comment in the settings": [{ [SETTINGS]: `// Ours.\n${read(clean, SETTINGS)}` }, 1, /json:1: .*comment/],
  "a broken marker": [{ ".helix.yml": "injection: some\n" }, 1, /\.helix\.yml:1: /],
  "a moved root": [{ ".helix.yml": "flows: [{root: plans}]\n" }, 0, /Out of date: .*AGENTS\.md/],
  "injection off": [{ ".helix.yml": "injection: none\n" }, 0, /agents get no principles/],
  "empty principles": [{ [PRINCIPLES]: "# Principles\n" }, 0, /defaults are in force/],
  "unreadable principles": [{ [PRINCIPLES]: new Uint8Array([0xe9]) }, 1, /principles\.md:1: .*UTF-8/],
  "long principles": [{ [PRINCIPLES]: OWN + "More. ".repeat(2000) }, 0, /abridges/],
  "a second skill": [{ ".codex/skills/helix/SKILL.md": skill }, 1, /typing \$helix loads none/, "codex"],
  "long instructions": [{ "AGENTS.md": "Ours.\n".repeat(6000) + read(clean, "AGENTS.md") }, 0, /32 KiB/, "codex"],
  "instructions that hide helix's": [{ "AGENTS.override.md": "Mine.\n" }, 0, /in place of AGENTS\.md/, "codex"],
  "a skill that hides this one": [{ ".github/skills/helix/SKILL.md": "Old.\n" }, 0, /only one is loaded/, "copilot"],
  "an agent without helix": [{}, 1, /helix install gemini-cli/, "gemini"],
};

for (const [name, [files, expected, message, runtime = "claude"]] of Object.entries(CASES)) {
  Deno.test(`doctor finds ${name}`, async () => {
    const dir = copy();
    for (const [path, data] of Object.entries(files)) {
      data ? write(dir, { [path]: data }) : Deno.removeSync(join(dir, path));
    }
    const [code, problems] = await doctor(dir, [runtime]);
    match(problems, message);
    deepStrictEqual(code, expected);
  });
}

Deno.test("doctor finds a user's setting that turns a project's hooks off", async () => {
  const [code, problems] = await doctor(clean, ["claude"], {
    HOME: folder({ [SETTINGS]: '{"disableAllHooks": true}' }),
  });
  ok(code === 1 && problems.startsWith("error: ~/.claude/settings.json turns off"), problems);
});

Deno.test("doctor says when helix is off PATH or installed nowhere, and accepts a user's install", async () => {
  const [dir, HOME] = [repository({ [PRINCIPLES]: OWN }), folder()];
  const { code, stdout } = await helix(dir, ["doctor"], { env: { HOME, PATH: "" } });
  ok(code === 1 && /"helix" is not on PATH[^]*installed for no agent\n.*helix init/.test(stdout), stdout);
  await succeed(dir, "install claude-code --user", { HOME });
  deepStrictEqual(await doctor(dir, ["claude-code"], { HOME }), [0, ""]);
});
