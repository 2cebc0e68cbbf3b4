// The drivers and the scripted model, on each real runtime.
import assert from "node:assert/strict";
import { git } from "../../lib/base/git.ts";
import { VERSION } from "../../lib/base/version.ts";
import { folder, tree } from "../support.ts";
import { occurrences, runScript, RUNTIMES, step, VARIANTS, withRuntime } from "./support.ts";

const SKILL = "---\nname: helix\ndescription: Plans software.\n---\nThe body of the skill.\n";

function project(files = {}) {
  const dir = folder(files);
  git(dir, "init", "--quiet");
  return dir;
}

for (const variant of VARIANTS) {
  Deno.test(`${variant.name}: every kind of step is carried out and shows in the transcript`, async () => {
    const skills = { ".agents/skills/helix/SKILL.md": SKILL, ".claude/skills/helix/SKILL.md": SKILL };
    const dir = project({ ...skills, "old.md": "one\n\ntwo\n" });
    const written = { "new folder/café.md": "# It's `new`\n\n$HOME \\n\n", "old.md": "one\nthree\n" };
    const { transcript, requests } = await runScript({
      ...variant,
      dir,
      permission: { write: true, shell: "helix" },
      script: [
        step.skill(),
        step.say("HELIX mode: design"),
        step.shell("helix --version"),
        ...Object.entries(written).map(([path, text]) => step.write(path, text)),
        step.say("All done."),
      ],
    });
    assert.equal(transcript.failure, undefined);
    assert.deepEqual(tree(dir), { ...skills, ...written });
    assert.deepEqual(transcript.writes, Object.keys(written));
    assert.deepEqual(transcript.texts, ["HELIX mode: design", "All done."]);
    assert.deepEqual([transcript.modes, transcript.skillEngaged, transcript.denials], [["design"], true, []]);
    assert.ok(transcript.toolCalls.find(({ command }) => command === "helix --version").output.includes(VERSION));
    assert.equal(occurrences(requests[1], "The body of the skill."), 1);
    assert.equal(transcript.usage.outputTokens, 10 * requests.length);
  });

  Deno.test(`${variant.name}: without permission to write, nothing is written`, async () => {
    const dir = project();
    const script = [step.write("a.md", "a\n"), step.shell("echo b > b.md"), step.shell("helix --version")];
    const permission = { write: false, shell: "helix" };
    const { transcript } = await runScript({ ...variant, dir, permission, script: [...script, step.say("No.")] });
    assert.deepEqual([tree(dir), transcript.writes, transcript.skillEngaged], [{}, [], false]);
    assert.notEqual(transcript.denials.length, 0, transcript.raw.stderr);
    assert.ok(transcript.toolCalls.some(({ output }) => output.includes(VERSION)));
  });
}

for (const runtime of RUNTIMES) {
  Deno.test(`${runtime}: any prompt arrives whole, and a conversation goes on`, async () => {
    await withRuntime({ runtime, dir: project() }, async ({ send }) => {
      const prompts = [
        "--help 'me' $(now)",
        "/etc/hosts is wrong",
        "/nonsense is wrong",
        "long ".repeat(30_000) + "end",
      ];
      let resume;
      for (const prompt of prompts) {
        const { transcript, requests } = await send([step.say("Noted.")], { prompt, resume });
        assert.deepEqual([transcript.failure, transcript.finalText], [undefined, "Noted."], transcript.raw.stdout);
        assert.ok(requests[0].text.includes(prompt), prompt.slice(0, 20));
        assert.ok(requests[0].text.includes(prompts[0]));
        resume = transcript.conversationId;
      }
    });
  });

  Deno.test(`${runtime}: a rejected key and an endless run are told apart`, async () => {
    await withRuntime({ runtime, dir: project() }, async ({ send }) => {
      const rejected = await send([step.error(401, "invalid x-api-key")]);
      assert.deepEqual([rejected.transcript.failure.kind, rejected.transcript.texts], ["logged-out", []]);
      const endless = await send(Array(200).fill(step.shell("sleep 0.2")), { caps: { seconds: 180, turns: 2 } });
      assert.equal(endless.transcript.failure.kind, "turn-cap");
    });
  });
}
