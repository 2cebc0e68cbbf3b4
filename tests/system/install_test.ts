import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { VERSION } from "../../lib/base/version.ts";
import { folder, ROOT } from "../support.ts";
import { NO_NETWORK, succeed } from "./support.ts";

Deno.test("an installed helix outlives the clone and the Deno that installed it", async () => {
  const clone = folder();
  const unneeded = /\/(\.git|\.tools|\.build|dist)$/;
  cpSync(ROOT, clone, { recursive: true, filter: (path) => !unneeded.test(path) });
  // Like the one that npx fetches, this Deno is on no PATH afterwards.
  const deno = join(clone, "deno");
  Deno.copyFileSync(Deno.execPath(), deno);
  const root = join(folder(), "it's $here");
  for (const _ of ["install", "upgrade"]) {
    await succeed([deno, "task", "install"], { cwd: clone, env: { DENO_INSTALL_ROOT: root } });
  }
  Deno.removeSync(clone, { recursive: true });

  const helix = [...NO_NETWORK, join(root, "bin", "helix")];
  const options = { cwd: folder({ "deno.json": "not for helix" }), clearEnv: true, env: { HOME: folder(), PATH: "" } };
  assert.equal((await succeed([...helix, "--version"], options)).trim(), VERSION);
  assert.match(await succeed([...helix, "principles", "--preamble"], options), /^## Active Principles/);
});
