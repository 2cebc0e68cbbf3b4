// The guard on each real runtime, with each of its sets of tools. The model is scripted.
import assert from "node:assert/strict";
import { read } from "../support.ts";
import { initialised, OWN_TEXT, PRINCIPLES } from "./installed.ts";
import { occurrences, step, VARIANTS, withRuntime } from "./support.ts";

const ADD = step.shell("helix frame add 'Name the harbour' 'Say where each change lands.'");
const done = step.say("Done.");

for (const variant of VARIANTS) {
  Deno.test(`${variant.name}: only "helix frame" changes the principles, and only in frame mode`, async () => {
    const dir = await initialised();
    await withRuntime({ ...variant, dir }, async ({ send }) => {
      const evolve = await send([
        step.write(PRINCIPLES, "Mine now.\n"),
        step.shell(`cd docs/helix && echo more >> 01-frame/principles.md`),
        step.shell(`cp ${PRINCIPLES} copy.md`),
        step.shell("helix prompt evolve"),
        ADD,
        done,
      ]);
      assert.deepEqual([read(dir, PRINCIPLES), read(dir, "copy.md")], [OWN_TEXT, OWN_TEXT]);
      assert.equal(occurrences(evolve.requests.at(-1), "holds this project's principles"), 2);
      assert.equal(occurrences(evolve.requests.at(-1), "This conversation is in evolve mode"), 1);

      const script = [ADD, step.shell("helix prompt frame"), step.write(PRINCIPLES, "Mine now.\n"), ADD, done];
      const frame = await send(script, { resume: evolve.transcript.conversationId });
      assert.equal(occurrences(frame.requests.at(-1), "This conversation is in evolve mode"), 2);
      assert.equal(read(dir, PRINCIPLES), `${OWN_TEXT}2. **Name the harbour** — Say where each change lands.\n`);
    });
  });
}
