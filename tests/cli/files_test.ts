// Documents as people save them, and input past the limits.
import { deepStrictEqual, match, strictEqual } from "node:assert";
import { Buffer } from "node:buffer";
import { join } from "node:path";
import { commit, document, folder, helix, project, read, tree, write } from "../support.ts";

const clean = document("FEAT-1", ["B", "Z"], "# T\n\n## Requirements\n\n[TODO: x] [gone](gone.md)\n");
const other = { "b.md": document("B") };

async function results(dir) {
  const outputs = await Promise.all(["verify", "graph", "stale"].map((command) => helix(dir, [command, "--json"])));
  return outputs.map(({ stdout }) => stdout.replaceAll("a.MD", "a.md"));
}

const VARIANTS = {
  "a byte order mark": { "a.md": `\ufeff${clean}` },
  "CRLF": { "a.md": clean.replaceAll("\n", "\r\n") },
  "spaces after the fences and the values": { "a.md": clean.replace(/^(---| .*)$/gm, "$1  ") },
  "an upper-case extension": { "a.MD": clean },
};
for (const [name, files] of Object.entries(VARIANTS)) {
  Deno.test(`a document with ${name} gives the clean file's results`, async () => {
    deepStrictEqual(
      await results(project({ ...other, ...files })),
      await results(project({ ...other, "a.md": clean })),
    );
  });
}

Deno.test("a linked document folder is read once and can be stamped", async () => {
  const dir = folder({ "real/a.md": clean, "real/b.md": other["b.md"], "docs/x": "" });
  Deno.symlinkSync("../real", join(dir, "docs/helix"));
  Deno.symlinkSync(".", join(dir, "real/loop"));
  deepStrictEqual(await results(dir), await results(project({ ...other, "a.md": clean })));
  strictEqual((await helix(dir, ["stamp", "--all"])).code, 0);
  match(read(dir, "real/a.md"), /review:/);
});

Deno.test("no link leads a write out of the project", async () => {
  const outside = folder({ "a.md": clean });
  const dir = project(other);
  Deno.symlinkSync(join(outside, "a.md"), join(dir, "docs/helix/a.md"));
  Deno.mkdirSync(join(outside, "empty"));
  for (const link of ["docs/helix/02-design", ".helix"]) Deno.symlinkSync(join(outside, "empty"), join(dir, link));
  for (const args of [["stamp", "FEAT-1"], ["new", "adr", "X"], ["verify", "--write-baseline"]]) {
    const { code, stderr } = await helix(dir, args);
    strictEqual(code, 2);
    match(stderr, /outside the project/);
  }
  deepStrictEqual(tree(outside), { "a.md": clean });
});

const laughs = Array.from({ length: 9 }, (_, n) => `k${n + 1}: &k${n + 1} [${Array(9).fill(`*k${n}`)}]`).join("\n");
const REFUSED = {
  "Latin-1": [Uint8Array.from(`${clean}caf\xe9`, (character) => character.charCodeAt(0)), /a\.md:13[^]*UTF-8/],
  "UTF-16": [new Uint8Array(Uint16Array.from(clean, (character) => character.charCodeAt(0)).buffer), /not UTF-8/],
  "17 MiB": ["x".repeat(17 * 2 ** 20), /limit of 16 MiB/],
  "deep nesting": [`---\na: ${"[".repeat(5000)}${"]".repeat(5000)}\n---\n`, /maxDepth|nest/i],
  "aliases that expand without end": [`---\nk0: &k0 x\n${laughs}\n---\n`, /aliases expand past the limit/],
};
for (const [name, [content, reason]] of Object.entries(REFUSED)) {
  Deno.test(`a document with ${name} is refused by name and never rewritten`, async () => {
    const dir = project({ ...other, "a.md": content });
    const before = Deno.readFileSync(join(dir, "docs/helix/a.md"));
    const { code, stdout } = await helix(dir, ["verify"]);
    strictEqual(code, 1);
    match(stdout, reason);
    match((await helix(dir, ["stamp", "--all"])).stderr, /docs\/helix\/a\.md/);
    strictEqual(Buffer.compare(Deno.readFileSync(join(dir, "docs/helix/a.md")), before), 0);
  });
}

Deno.test("a heading with no-break spaces is still that section", async () => {
  const missing = async (heading) =>
    (await helix(project({ "a.md": document("FEAT-1", [], heading) }), ["verify", "--json"])).json.findings;
  deepStrictEqual(await missing("##\xa0Out\xa0of\xa0Scope\n"), await missing("## Out of Scope\n"));
});

Deno.test("a list closed under its key, as in JSON, reads and stamps like one on a line", async () => {
  const hashes = [];
  for (const list of ["[B]", "[\n    B\n  ]"]) {
    const dir = project({ ...other, "a.md": `---\nddx:\n  id: A\n  depends_on: ${list}\n---\n` });
    deepStrictEqual((await helix(dir, ["stamp", "A", "--json"])).json.stamped, ["docs/helix/a.md"]);
    deepStrictEqual((await helix(dir, ["verify", "--json"])).json.findings, []);
    hashes.push((await helix(dir, ["graph", "--json"])).json.documents[0].hash);
  }
  strictEqual(hashes[0], hashes[1]);
});

Deno.test("under a root that is a link, documents are found by their real paths, and in git", async () => {
  const dir = folder({ "docs/.keep": "", "real/a.md": document("A", ["B"]), "real/b.md": document("B") });
  Deno.symlinkSync("../real", join(dir, "docs/helix"));
  const inside = join(dir, "real");
  deepStrictEqual((await helix(inside, ["stamp", "a.md", "--json"])).json.stamped, ["docs/helix/a.md"]);
  commit(dir);
  write(dir, { "real/b.md": document("B", [], "Changed.\n") });
  match((await helix(inside, ["verify", "a.md"])).stdout, /1 warning in 1 document/);
  match((await helix(dir, ["stale", "--why"])).stdout, /\+Changed\./);
  match((await helix(dir, ["verify", "docs/.keep"])).stderr, /checks no document at docs\/\.keep/);
});
