// What reaches the model on each real runtime, once helix is installed. The model is scripted.
import assert from "node:assert/strict";
import { join } from "node:path";
import { stat } from "../../lib/base/files.ts";
import { read } from "../support.ts";
import { bodies, DEFAULT, initialised, listings, OWN, OWN_TEXT, PRINCIPLES, repository } from "./installed.ts";
import { occurrences, runScript, RUNTIMES, step, withRuntime } from "./support.ts";

const SOURCES = [
  { name: "the default", files: {}, sent: DEFAULT, unsent: OWN },
  { name: "the project's", files: { [PRINCIPLES]: OWN_TEXT }, sent: OWN, unsent: DEFAULT },
];
const done = step.say("Done.");

for (const runtime of RUNTIMES) {
  for (const { name, files, sent, unsent } of SOURCES) {
    Deno.test(`${runtime}: ${name} principles and the skill arrive once and whole, and the file is guarded`, async () => {
      const dir = await initialised({ "docs/helix/01-frame/.gitkeep": "", ...files });
      const script = [step.skill(), step.write(PRINCIPLES, "Mine now.\n"), step.write("notes.md", "Notes.\n"), done];
      const { transcript, requests } = await runScript({ runtime, dir, script });
      assert.equal(transcript.failure, undefined);
      assert.deepEqual([occurrences(requests[0], sent), occurrences(requests[0], unsent)], [1, 0]);
      assert.equal(occurrences(requests[0], "## Active Principles"), 1);
      assert.equal(listings(requests[0]), 1);
      assert.deepEqual([bodies(requests[0]), bodies(requests[1])], [0, 1]);
      assert.equal(stat(join(dir, PRINCIPLES)) && read(dir, PRINCIPLES), files[PRINCIPLES]);
      assert.equal(read(dir, "notes.md"), "Notes.\n");
    });

    Deno.test(`${runtime}: with ${name} principles and no helix on PATH, work goes on with a pointer`, async () => {
      const dir = await initialised({ "CLAUDE.md": "Be brief.\n", ...files });
      const script = [step.write("notes.md", "Notes.\n"), step.shell("echo more >> notes.md"), done];
      const { transcript, requests } = await runScript({ runtime, dir, script, helix: false });
      assert.deepEqual([transcript.failure, read(dir, "notes.md")], [undefined, "Notes.\nmore\n"]);
      assert.equal(occurrences(requests[0], sent), 0);
      assert.notEqual(occurrences(requests[0], `read \`${PRINCIPLES}\``), 0);
    });
  }

  Deno.test(`${runtime}: started in a subfolder, it gets the titles of principles too long to send`, async () => {
    const titles = Array.from({ length: 40 }, (_, n) => `Règle ${n} 原則`);
    const text = titles.map((title, n) => `${n + 1}. **${title}** — ${"長い説明。".repeat(60)}\n`).join("");
    const dir = await initialised({ [PRINCIPLES]: `# Principles\n\n${text}`, "src/deep/a.txt": "" });
    const { requests } = await runScript({ runtime, dir, cwd: join(dir, "src/deep"), script: [done] });
    assert.deepEqual(titles.filter((title) => occurrences(requests[0], title) !== 1), []);
    assert.equal(occurrences(requests[0], "This is abridged"), 1);
  });

  Deno.test(`${runtime}: a user's install serves a project alone, and with the project's sends nothing twice`, async () => {
    const text = `${OWN_TEXT}\n${"原則は長い。".repeat(1500)}\n\nThe last line.\n`;
    const dir = repository({ [PRINCIPLES]: text });
    await withRuntime({ runtime, dir }, async ({ send, helix }) => {
      assert.equal((await helix(["install", runtime, "--user"])).code, 0);
      const alone = await send([step.skill(), step.write(PRINCIPLES, "Mine now.\n"), done]);
      assert.deepEqual([occurrences(alone.requests[0], text.trim()), listings(alone.requests[0])], [1, 1]);
      assert.deepEqual([bodies(alone.requests[1]), read(dir, PRINCIPLES)], [1, text]);

      assert.equal((await helix(["init", runtime])).code, 0);
      const [both] = (await send([done])).requests;
      assert.equal(occurrences(both, OWN), 1);
      // Where the skill is now listed twice, doctor has to say so.
      assert.equal((await helix(["doctor", runtime])).code, listings(both) - 1);
    });
  });

  Deno.test(`${runtime}: doctor warns of missing trust exactly where the hooks are skipped`, async () => {
    await withRuntime({ runtime, dir: await initialised(), trusted: false }, async ({ send, helix }) => {
      const { requests } = await send([done]);
      const { stdout } = await helix(["doctor", runtime]);
      assert.equal(occurrences(requests[0], OWN), /hooks are skipped/.test(stdout) ? 0 : 1, stdout);
    });
  });

  Deno.test(`${runtime}: in a monorepo's package, doctor finds skipped hooks and a second skill`, async () => {
    const top = repository({ "app/.helix.yml": "", [`app/${PRINCIPLES}`]: OWN_TEXT });
    await withRuntime({ runtime, dir: join(top, "app") }, async ({ send, helix }) => {
      for (const where of [".", ".."]) {
        await helix(["install", runtime, "-C", where]);
        const { code, stdout } = await helix(["doctor", runtime]);
        const [first] = (await send([done])).requests;
        assert.deepEqual([!occurrences(first, OWN), listings(first)], [/top of the repository/.test(stdout), code + 1]);
      }
    });
  });

  Deno.test(`${runtime}: with nowhere to keep notes, the principles still arrive once`, async () => {
    await withRuntime({ runtime, dir: await initialised() }, async ({ send, sandbox }) => {
      sandbox.env.XDG_STATE_HOME = "/dev/null/state";
      assert.equal(occurrences((await send([done])).requests[0], OWN), 1);
    });
  });

  Deno.test(`${runtime}: settings that were saved with a byte order mark and CRLF still run the hooks`, async () => {
    const settings = [".claude/settings.json", ".claude/settings.local.json", ".codex/hooks.json"];
    const files = Object.fromEntries(settings.map((path) => [path, "\ufeff{}\r\n"]));
    const dir = await initialised({ [PRINCIPLES]: OWN_TEXT, ...files });
    assert.equal(occurrences((await runScript({ runtime, dir, script: [done] })).requests[0], OWN), 1);
  });
}

const SUBAGENTS = {
  "claude-code": step.tool("Agent", {
    description: "Look",
    prompt: "Look around.",
    subagent_type: "general-purpose",
    run_in_background: false,
  }),
  "copilot-cli": step.tool("task", {
    name: "look",
    description: "Look",
    prompt: "Look around.",
    agent_type: "general-purpose",
  }),
};

for (const [runtime, start] of Object.entries(SUBAGENTS)) {
  Deno.test(`${runtime}: a subagent gets the principles once`, async () => {
    const { requests } = await runScript({
      runtime,
      dir: await initialised(),
      prompt: "Delegate it.",
      script: [start, done],
    });
    const first = requests.find(({ text }) => text.includes("Look around.") && !text.includes("Delegate it."));
    assert.equal(occurrences(first, OWN), 1);
  });
}
