// The folder from `helix install --to`, installed offline by each real runtime's own plugin commands.
import assert from "node:assert/strict";
import { runProcess } from "../../lib/base/process.ts";
import { findRuntime } from "../../lib/runtimes/runtimes.ts";
import { folder, read } from "../support.ts";
import { bodies, listings, OWN, OWN_TEXT, PRINCIPLES, repository } from "./installed.ts";
import { occurrences, RUNTIMES, step, withRuntime } from "./support.ts";

for (const runtime of RUNTIMES) {
  Deno.test(`${runtime}: the commands that helix prints install the plugin, with its skill and hooks`, async () => {
    const dir = repository({ [PRINCIPLES]: OWN_TEXT });
    await withRuntime({ runtime, dir }, async ({ sandbox, send, helix }) => {
      const { stdout } = await helix(["install", "--to", folder()]);
      const [commands] = new RegExp(`${findRuntime(runtime).program} plugin .*`).exec(stdout);
      const added = await runProcess(["sh", "-c", commands], { cwd: dir, env: sandbox.env, clearEnv: true });
      assert.equal(added.code, 0, added.stdout + added.stderr);

      const { requests } = await send([step.skill(), step.write(PRINCIPLES, "Mine now.\n"), step.say("Done.")]);
      assert.deepEqual([occurrences(requests[0], OWN), listings(requests[0])], [1, 1]);
      assert.deepEqual([bodies(requests[1]), read(dir, PRINCIPLES)], [1, OWN_TEXT]);

      await helix(["init", runtime]);
      assert.equal(occurrences((await send([step.say("Done.")])).requests[0], OWN), 1);
    });
  });
}
