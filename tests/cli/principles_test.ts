import assert from "node:assert/strict";
import { CAREFUL, FAST, listOf, PATH, SAVINGS } from "../principles/support.ts";
import { folder, helix, project, tree } from "../support.ts";

Deno.test("principles --json gives the source, the hash that the graph has, the tensions and the findings", async () => {
  const text = `---\nddx:\n  id: helix.principles\n---\n${listOf([FAST, CAREFUL])}`;
  const dir = folder({ [PATH]: text });
  const { code, json } = await helix(dir, ["principles", "--json"]);
  const { hash } = (await helix(dir, ["graph", "--json"])).json.documents[0];
  assert.deepEqual([code, json.source, json.path, json.hash], [0, "project", PATH, hash]);
  assert.deepEqual(json.principles.map(({ title, text, line }) => [title, text, line]), [[...FAST, 9], [
    ...CAREFUL,
    10,
  ]]);
  assert.deepEqual(json.tensions.map(({ a, b, resolved }) => [a, b, resolved]), [[FAST[0], CAREFUL[0], false]]);
  assert.deepEqual(json.findings.map(({ rule }) => rule), ["principles-tension"]);
  const saved = folder({ [PATH]: SAVINGS["with a byte order mark and CRLF"](text) });
  assert.deepEqual((await helix(saved, ["principles", "--json"])).json, json);
  assert.deepEqual(tree(dir), { [PATH]: text });
});

Deno.test("the preamble of an empty file is the defaults, with a warning on stderr", async () => {
  const { stdout, stderr } = await helix(folder({ [PATH]: "\n" }), ["principles", "--preamble"]);
  assert.match(stdout, /^## Active Principles\n[^]*Design for change[^]*with the principles above\.\n$/);
  assert.match(stderr, /^warning: .*principles\.md: The principles file is empty/);
});

Deno.test("text in which nothing is recognised is said to be so, and is still delivered", async () => {
  const dir = folder({ [PATH]: "# Ours\n\nWe believe in small software.\n" });
  assert.match((await helix(dir, ["principles"])).stdout, /No principle could be picked out/);
  assert.match((await helix(dir, ["principles", "--preamble"])).stdout, /We believe in small software\./);
});

Deno.test("the preamble does not read the table of tensions", async () => {
  const dir = project({}, {
    ".helix.yml": "content: method\n",
    "method/workflows/preamble.md": "{{principles}}",
    "method/workflows/tensions.yml": "broken",
    [PATH]: listOf([FAST, CAREFUL]),
  });
  assert.equal((await helix(dir, ["principles", "--preamble"])).stdout, listOf([FAST, CAREFUL]));
  assert.match((await helix(dir, ["principles"])).stderr, /tensions\.yml/);
});

Deno.test("SD-002 evolve is read-only: it loads the principles and changes nothing", async () => {
  const dir = folder({ [PATH]: listOf([FAST]) });
  assert.match((await helix(dir, ["prompt", "evolve", "Add sharing"])).stdout, /## Active Principles[^]*Ship fast/);
  assert.equal((await helix(dir, ["evolve", "Drop the first principle"])).code, 0);
  assert.deepEqual(tree(dir), { [PATH]: listOf([FAST]) });
});
