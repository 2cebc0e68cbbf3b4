import assert from "node:assert/strict";
import { join } from "node:path";
import { runProcess } from "../../lib/base/process.ts";
import { findProgram } from "../../lib/base/programs.ts";
import { folder } from "../support.ts";

async function assertGone(pid) {
  assert.match(pid, /^\d+$/);
  for (let attempt = 0; attempt < 100; attempt++) {
    const { stdout } = await runProcess(["ps", "-o", "stat=", "-p", pid]);
    if (/^(Z.*)?$/.test(stdout.trim())) return;
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  assert.fail(`process ${pid} is still running`);
}

Deno.test("arguments and input reach the program as data", async () => {
  const echoed = await runProcess(["printf", "%s", "$(id); `id` *"]);
  assert.equal(echoed.stdout, "$(id); `id` *");
  const stdin = "é".repeat(500_000);
  assert.equal((await runProcess(["cat"], { stdin })).stdout, stdin);
  assert.equal((await runProcess(["true"], { stdin })).success, true);
});

Deno.test("reports lines, both streams and the exit code", async () => {
  const lines = [];
  const onLine = (line, stream) => lines.push(`${stream} ${line}`);
  const result = await runProcess(["sh", "-c", "printf 'a\\r\\nb'; echo c >&2; exit 3"], { onLine });
  assert.deepEqual(lines.sort(), ["stderr c", "stdout a", "stdout b"]);
  assert.deepEqual([result.ended, result.code, result.success, result.stderr], ["exited", 3, false, "c\n"]);
});

Deno.test("a timeout ends children that ignore the request or started a group of their own", async () => {
  const controller = new AbortController();
  const script = "trap '' TERM; set -m; sleep 600 & echo $!; wait";
  const aborted = await runProcess(["bash", "-c", script], {
    signal: controller.signal,
    onLine: () => controller.abort(),
  });
  assert.equal(aborted.ended, "aborted");
  await assertGone(aborted.stdout.trim());
  assert.equal((await runProcess(["sleep", "600"], { timeoutMs: 20 })).ended, "timeout");
});

Deno.test("a grandchild that holds the pipe neither blocks nor survives", async () => {
  const result = await runProcess(["sh", "-c", "sleep 600 & echo $!"]);
  assert.equal(result.success, true);
  await assertGone(result.stdout.trim());
});

Deno.test("a signal that is already aborted stops the program", async () => {
  assert.equal((await runProcess(["sleep", "600"], { signal: AbortSignal.abort() })).ended, "aborted");
});

Deno.test("finds only executable files, on the PATH that the program will get", async () => {
  const dir = folder({ "bin/tool": "#!/bin/sh\necho $ONLY$HOME\n" });
  const options = { env: { PATH: join(dir, "bin"), ONLY: "this" }, clearEnv: true };
  await assert.rejects(runProcess(["tool"], options), /Cannot run "tool": no such program/);
  Deno.chmodSync(join(dir, "bin/tool"), 0o755);
  assert.equal((await runProcess(["tool"], options)).stdout, "this\n");
  assert.equal(findProgram("bin/tool", "", dir), join(dir, "bin/tool"));
});
