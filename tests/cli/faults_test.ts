// Interrupted and refused writes, and a reader that goes away.
import { deepStrictEqual, doesNotMatch, match, ok, strictEqual } from "node:assert";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { document, HELIX, helix, project, read, spawnHelix, tree } from "../support.ts";

const files = Object.fromEntries(Array.from({ length: 300 }, (_, n) => [`${n}.md`, document(`D${n}`, [`D${n >> 1}`])]));
const unstamped = (text) => text.replace(/ {2}review:\n(?: {4}.*\n)+/, "");

async function assertFinished(dir) {
  const after = Object.entries(tree(join(dir, "docs/helix")));
  deepStrictEqual(Object.fromEntries(after.map(([path, text]) => [path, unstamped(text)])), files);
  deepStrictEqual((await helix(dir, ["stale", "--json"])).json.stale, []);
}

Deno.test("stamp, killed while it writes, leaves whole files, and a rerun completes", async () => {
  for (const path of ["0.md", "150.md", "50.md"]) {
    const dir = project(files);
    const child = spawnHelix(dir, ["stamp", "--all"]);
    let running = true;
    const ended = child.stdin.close().then(() => child.output()).finally(() => running = false);
    while (running && read(dir, `docs/helix/${path}`) === files[path]) await setTimeout(1);
    if (running) child.kill("SIGKILL");
    await ended;
    for (const [path, text] of Object.entries(files)) strictEqual(unstamped(read(dir, `docs/helix/${path}`)), text);
    strictEqual((await helix(dir, ["stamp", "--all"])).code, 0);
    await assertFinished(dir);
  }
});

Deno.test("two stamps at once lose nothing", async () => {
  const dir = project(files);
  const runs = await Promise.all([1, 2].map(() => helix(dir, ["stamp", "--all", "--json"])));
  strictEqual(runs.flatMap(({ json }) => json.stamped).length, 300);
  await assertFinished(dir);
});

Deno.test("a read-only document is named and kept, and the others are stamped", async () => {
  const dir = project(files);
  Deno.chmodSync(join(dir, "docs/helix/7.md"), 0o444);
  const { code, stderr, json } = await helix(dir, ["stamp", "--all", "--json"], { unprivileged: true });
  deepStrictEqual([code, json.stamped.length, read(dir, "docs/helix/7.md")], [2, 299, files["7.md"]]);
  match(stderr, /7\.md: Cannot write: the file is read-only/);
});

Deno.test("root may stamp any file, which keeps its owner and mode", { ignore: Deno.uid() !== 0 }, async () => {
  const dir = project({ "a.md": document("A") });
  const file = join(dir, "docs/helix/a.md");
  Deno.chownSync(file, 1234, 1234);
  Deno.chmodSync(file, 0o444);
  strictEqual((await helix(dir, ["stamp", "A", "--json"])).json.stamped.length, 1);
  const { uid, gid, mode } = Deno.statSync(file);
  deepStrictEqual([uid, gid, mode & 0o777], [1234, 1234, 0o444]);
});

/** Runs a shell script in which "$@" is helix. */
async function inShell(cwd, script) {
  const { stderr } = await new Deno.Command("sh", { args: ["-c", script, "sh", ...HELIX], cwd }).output();
  return new TextDecoder().decode(stderr);
}

Deno.test("a write that runs out of room leaves the document as it was", async () => {
  const text = document("A", [], "x".repeat(2 ** 23));
  const dir = project({ "a.md": text });
  const stderr = await inShell(dir, 'trap "" XFSZ; ulimit -f 8000; "$@" stamp A');
  match(stderr, /a\.md: Cannot write/);
  doesNotMatch(stderr, /\n +at /);
  const after = tree(dir);
  ok(Object.keys(after).length === 1 && after["docs/helix/a.md"] === text);
});

Deno.test("a closed output pipe is no error", async () => {
  strictEqual(await inShell(project(files), '"$@" stale --json | true'), "");
});

Deno.test("a closed folder of documents is one finding, and a closed one of source is none", async () => {
  const claims = "Covered by `data/store_test.go`. Saving is verified by `TestSave`.";
  const dir = project(
    { "a.md": document("A", ["Z"], claims), "private/b.md": "" },
    { "data/store_test.go": "", "save_test.go": "func TestSave() {}", "closed_test.go": "" },
  );
  const closed = ["docs/helix/private", "data", "closed_test.go"].map((path) => join(dir, path));
  for (const path of closed) Deno.chmodSync(path, 0);
  const { findings } = (await helix(dir, ["verify", "--json"], { unprivileged: true })).json;
  for (const path of closed) Deno.chmodSync(path, 0o700);
  deepStrictEqual(findings.map(({ rule, path }) => `${rule} ${path}`), [
    "unknown-dependency docs/helix/a.md",
    "unreadable-file docs/helix/private",
  ]);
});
