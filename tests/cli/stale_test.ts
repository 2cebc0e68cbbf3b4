import { deepStrictEqual, match, ok, strictEqual } from "node:assert";
import { join } from "node:path";
import { commit, document, helix, project, read, tree, write } from "../support.ts";

const PRINCIPLES = "docs/helix/01-frame/principles.md";
const PRD = "docs/helix/prd.md";

const stale = async (dir) =>
  (await helix(dir, ["stale", "--json"])).json.stale
    .map(({ id, reasons }) => `${id}: ${reasons.map(({ kind, id }) => `${kind} ${id}`).join(", ")}`);
const edit = (dir, path, from, to) => write(dir, { [path]: read(dir, path).replace(from, to) });

async function reviewed(others) {
  const dir = project({
    "prd.md": document("helix.prd", [], "- [ ] Share recipes\n\n```\nif x:\n  y\n```\n"),
    "FEAT-1.md": document("FEAT-1", ["helix.prd"]),
    "TD-1.md": document("TD-1", ["FEAT-1"]),
  }, others);
  await helix(dir, ["stamp", "--all"]);
  return dir;
}

Deno.test("a change makes its dependents stale until they are stamped", async () => {
  const dir = await reviewed();
  deepStrictEqual(await stale(dir), []);
  strictEqual((await helix(dir, ["stale", "--check"])).code, 0);
  edit(dir, PRD, "Share", "Sell");
  deepStrictEqual(await stale(dir), ["FEAT-1: changed helix.prd", "TD-1: upstream FEAT-1"]);
  strictEqual((await helix(dir, ["stale", "--check"])).code, 1);
  match((await helix(dir, ["stamp", "TD-1"])).stderr, /TD-1 is still stale: FEAT-1 is stale/);
  await helix(join(dir, "docs/helix"), ["stamp", "FEAT-1.md"]);
  deepStrictEqual(await stale(dir), []);
});

Deno.test("edges are depends_on, [[ID]] and upstream links", async () => {
  const links = "  links:\n    - {kind: informed-by, to: B}\n    - {kind: informs, to: D}\n";
  const dir = project({
    "a.md": `---\ndun:\n  id: A\n  depends_on: Z\n${links}---\nSee [[C]] and [[nothing]].\n`,
    ...Object.fromEntries(["B", "C", "D"].map((id) => [`${id}.md`, document(id)])),
  });
  deepStrictEqual(await stale(dir), ["A: unreviewed B, unreviewed C, missing Z"]);
  await helix(dir, ["stamp", "A"]);
  match(read(dir, "docs/helix/a.md"), /^---\ndun:[^]*\n {4}deps:\n {6}C: \w{64}\n {4}links:\n {6}B: \w{64}\n/);
  deepStrictEqual(await stale(dir), ["A: missing Z"]);
});

Deno.test("checking never stamps, and a fresh document is not rewritten", async () => {
  const dir = await reviewed();
  edit(dir, "docs/helix/TD-1.md", /reviewed_at: .*/, 'reviewed_at: "2020-01-01T00:00:00Z"');
  const before = tree(dir);
  for (const command of ["verify", "stale", "status", "graph"]) await helix(dir, [command]);
  deepStrictEqual((await helix(dir, ["stamp", "--all", "--json"])).json.stamped, []);
  deepStrictEqual(tree(dir), before);
});

Deno.test("SD-002 criterion 6: changing the principles makes designs stale, and align's prompt lists them", async () => {
  const dir = await reviewed({ [PRINCIPLES]: "1. **Ship small** — One change at a time.\n" });
  edit(dir, PRINCIPLES, "One change", "A week");
  deepStrictEqual(await stale(dir), [`TD-1: principles ${PRINCIPLES}`]);
  match((await helix(dir, ["prompt", "align"])).stdout, /TD-1: the principles changed/);
});

Deno.test("--adopt-principles records the principles and clears nothing else", async () => {
  const dir = await reviewed();
  write(dir, { [PRINCIPLES]: "1. **Ship small** — One change at a time.\n" });
  edit(dir, "docs/helix/FEAT-1.md", "# FEAT-1", "# Changed");
  const notes = (await helix(dir, ["verify", "--rule", "principles-unadopted", "--json"])).json.findings;
  strictEqual(notes.length, 1);
  const before = read(dir, "docs/helix/TD-1.md");
  await helix(dir, ["stamp", "--adopt-principles"]);
  strictEqual(read(dir, "docs/helix/TD-1.md").replace(/ +principles: \w{64}\n/, "!").replace("!", ""), before);
  edit(dir, PRINCIPLES, "One change", "A week");
  deepStrictEqual(await stale(dir), [`TD-1: changed FEAT-1, principles ${PRINCIPLES}`]);
});

Deno.test("--why shows the change since the stamped revision, across later commits and a rename", async () => {
  const dir = commit(await reviewed());
  commit(edit(dir, PRD, "Share recipes", "Share recipes for free"));
  Deno.renameSync(join(dir, PRD), join(dir, "docs/helix/product.md"));
  commit(dir);
  const { stdout } = await helix(dir, ["stale", "--why"]);
  match(
    stdout,
    /helix\.prd changed since \w+ \([\d-]+\)\n[^]*-- \[ \] Share recipes\n +\+- \[ \] Share recipes for free/,
  );
});

Deno.test("--why without history still names the upstream, and nothing counts as cosmetic", async () => {
  const dir = edit(await reviewed(), PRD, "[ ]", "[x]");
  match(
    (await helix(dir, ["stale", "--why"], { env: { PATH: "" } })).stdout,
    /helix\.prd changed since a version that is not in git/,
  );
  deepStrictEqual((await helix(dir, ["stamp", "--cosmetic", "--json"])).json.stamped, []);
});

const EDITS = [
  ["a ticked box", "[ ]", "[x]", true],
  ["rewrapped text", "Share recipes", "Share\n  recipes  \n", true],
  ["a changed word", "Share", "Sell", false],
  ["joined words", "Share recipes", "Sharerecipes", false],
  ["indentation in code", "  y", "y", false],
  ["changed frontmatter", "  id: helix.prd", "  id: helix.prd\n  status: final", false],
];
for (const [name, from, to, cosmetic] of EDITS) {
  Deno.test(`stamp --cosmetic ${cosmetic ? "clears" : "leaves"} ${name}`, async () => {
    const dir = edit(commit(await reviewed()), PRD, from, to);
    strictEqual((await helix(dir, ["stale", "--why", "--json"])).json.stale[0].reasons[0].cosmetic, cosmetic);
    await helix(dir, ["stamp", "--cosmetic"]);
    strictEqual((await stale(dir)).length, cosmetic ? 0 : 2);
  });
}

Deno.test("stamp needs a name, and suggests the nearest id", async () => {
  const dir = await reviewed();
  strictEqual((await helix(dir, ["stamp"])).code, 2);
  match((await helix(dir, ["stamp", "FAET-1"])).stderr, /Did you mean "FEAT-1"/);
});

Deno.test("graph and impact follow the edges", async () => {
  const dir = await reviewed();
  const [{ hash, ...feature }] = (await helix(dir, ["graph", "--json"])).json.documents;
  deepStrictEqual(feature, {
    id: "FEAT-1",
    path: "docs/helix/FEAT-1.md",
    type: "feature-specification",
    dependsOn: ["helix.prd"],
  });
  ok(read(dir, "docs/helix/TD-1.md").includes(`FEAT-1: ${hash}`));
  const { downstream } = (await helix(dir, ["impact", "helix.prd", "--json"])).json;
  deepStrictEqual(downstream.map(({ id, distance }) => [id, distance]), [["FEAT-1", 1], ["TD-1", 2]]);
});

Deno.test("a type stands for its only document", async () => {
  const dir = project({ "01-frame/prd.md": document("app.prd"), "a.md": document("A", ["app.prd"]) });
  deepStrictEqual((await helix(dir, ["impact", "prd", "--json"])).json.downstream.map(({ id }) => id), ["A"]);
});

Deno.test("stamp says which of the named documents are still stale, and no others", async () => {
  const dir = project({ "a.md": document("A", ["B"]), "b.md": document("B", ["C"]), "c.md": document("C") });
  strictEqual((await helix(dir, ["stamp", "A"])).stderr, "A is still stale: B is stale\n");
  strictEqual((await helix(dir, ["stamp", "A", "B"])).stderr, "");
});
