// The principles file is never half-written or lost.
import assert from "node:assert/strict";
import { dirname, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { listOf, neutral, PATH, titlesIn } from "../principles/support.ts";
import { folder, helix, read, spawnHelix, tree } from "../support.ts";

const ADD = ["frame", "add", "Fresh", "Text."];

Deno.test("writers at once lose nothing, even when there is no file yet", async () => {
  const dir = folder({ ".git/HEAD": "" });
  const titles = ["A", "B", "C", "D"].map((letter) => `Wall ${letter}`);
  const runs = await Promise.all(titles.map((title) => helix(dir, ["frame", "add", title, "Text."])));
  assert.deepEqual([runs.map(({ code }) => code), titlesIn(read(dir, PATH)).slice(5).sort()], [[0, 0, 0, 0], titles]);
});

Deno.test("frame add, killed at any point, leaves the old file or the new, and a rerun completes", async () => {
  const [before, after] = [listOf(neutral(500)), listOf([...neutral(500), ["Fresh", "Text."]])];
  const started = performance.now();
  await helix(folder({ [PATH]: before }), ADD);
  const whole = performance.now() - started;
  // The last moment is the first sign of a write.
  for (const share of [0.3, 0.55, 0.8, undefined]) {
    const dir = folder({ [PATH]: before });
    const isWriting = () => [...Deno.readDirSync(join(dir, dirname(PATH)))].length > 1 || read(dir, PATH) !== before;
    const child = spawnHelix(dir, ADD);
    const ended = child.stdin.close().then(() => child.output());
    if (share) await setTimeout(whole * share);
    else for (const deadline = Date.now() + 5000; !isWriting() && Date.now() < deadline;);
    try {
      child.kill("SIGKILL");
    } catch { /* It had finished. */ }
    await ended;
    assert.ok([before, after].includes(read(dir, PATH)));
    await helix(dir, ADD);
    assert.deepEqual(tree(dir), { [PATH]: after });
  }
});

Deno.test("a read-only file is named and kept", async () => {
  const dir = folder({ [PATH]: listOf(neutral(2)) });
  Deno.chmodSync(join(dir, PATH), 0o444);
  const { code, stderr } = await helix(dir, ADD, { unprivileged: true });
  assert.deepEqual([code, tree(dir)], [2, { [PATH]: listOf(neutral(2)) }]);
  assert.match(stderr, /principles\.md: Cannot write: the file is read-only/);
});

Deno.test("text that is not UTF-8 is refused by name and line, and never rewritten", async () => {
  const bytes = Uint8Array.from("# Principles\n\n1. **Café** - x\n", (character) => character.charCodeAt(0));
  const dir = folder({ [PATH]: bytes });
  for (const args of [["principles"], ["frame"], ["frame", "--values", "x"], ADD]) {
    const { code, stderr } = await helix(dir, args);
    assert.deepEqual([code, Deno.readFileSync(join(dir, PATH))], [2, bytes]);
    assert.match(stderr, /principles\.md:3: Cannot read: the text is not UTF-8/);
  }
});

Deno.test("a link inside the project is written through, and one that leaves it is refused", async () => {
  const text = listOf(neutral(1));
  const [dir, outside] = [folder({ "ours.md": text, "docs/helix/01-frame/a.md": "" }), folder({ "theirs.md": text })];
  Deno.symlinkSync("../../../ours.md", join(dir, PATH));
  await helix(dir, ADD);
  assert.deepEqual(titlesIn(read(dir, "ours.md")), ["Colour 1", "Fresh"]);
  Deno.removeSync(join(dir, PATH));
  Deno.symlinkSync(join(outside, "theirs.md"), join(dir, PATH));
  assert.deepEqual([(await helix(dir, ADD)).code, tree(outside)], [2, { "theirs.md": text }]);
});
