// The command and its data. The page itself is tested in a browser, in tests/system.
import assert from "node:assert/strict";
import { join } from "node:path";
import { BUNDLE_DIR } from "../../scripts/bundle.ts";
import { commit, document, folder, helix, project, read, tree, write } from "../support.ts";

const PAGE = "helix-report.html";
const PRINCIPLES = "# Principles\n\n1. **Keep it** — Never lose a recipe.\n";

/** A committed, reviewed project: A and B rest on the PRD, and C on A. */
async function reviewed(others = {}) {
  const dir = project({
    "prd.md": document("PRD", [], "# Requirements\n\nRate from one to five.\n\n- [ ] Agreed\n"),
    "a.md": document("A", ["PRD"]),
    "b.md": document("B", ["PRD"]),
    "c.md": document("C", ["A"]),
    ...others,
  });
  await helix(dir, ["stamp", "--all"]);
  return commit(dir);
}

function edit(dir, path, before, after) {
  write(dir, { [`docs/helix/${path}`]: read(dir, `docs/helix/${path}`).replace(before, after) });
}

const data = async (dir, ...args) => (await helix(dir, ["report", "--json", ...args])).json;
const inBrief = ({ causes }) => causes.map(({ kind, source, documents }) => [kind, source, documents]);

Deno.test("causes name the change, its diff and what it made stale, changes first", async () => {
  const dir = await reviewed();
  edit(dir, "prd.md", "from one to five", "with thumbs");
  write(dir, { "docs/helix/d.md": document("D", ["B"]), "docs/helix/e.md": document("E", ["GONE"]) });
  const report = await data(dir);
  assert.deepEqual(inBrief(report), [
    ["changed", "PRD", ["A", "B"]],
    ["missing", "GONE", ["E"]],
    ["unreviewed", undefined, ["D"]],
  ]);
  const { diff, added, removed, cosmetic } = report.causes[0].change;
  assert.deepEqual(diff.filter((line) => line[0] !== " "), ["-Rate from one to five.", "+Rate with thumbs."]);
  assert.deepEqual([added, removed, cosmetic], [1, 1, false]);
  assert.deepEqual(
    report.documents.filter(({ stale }) => stale).map(({ name, stale }) => [name, stale.reasons]),
    (await helix(dir, ["stale", "--json"])).json.stale.map(({ id, reasons }) => [id, reasons]),
  );
  assert.deepEqual(report.findings, (await helix(dir, ["verify", "--json"])).json.findings);
});

Deno.test("documents reviewed against different versions get a cause and a diff each", async () => {
  const dir = await reviewed();
  edit(dir, "prd.md", "five", "ten");
  await helix(commit(dir), ["stamp", "B"]);
  edit(dir, "prd.md", "[ ]", "[x]");
  const { causes } = await data(dir);
  assert.deepEqual(causes.map(({ documents, change }) => [documents, change.added, change.cosmetic]), [
    [["A"], 2, false],
    [["B"], 1, true],
  ]);
});

Deno.test("without git the cause is still named, and a long diff is cut with a count", async () => {
  const dir = await reviewed();
  edit(dir, "prd.md", "Agreed\n", `Agreed\n${"More.\n".repeat(500)}`);
  const { diff, omitted, added } = (await data(dir)).causes[0].change;
  assert.deepEqual([diff.length, omitted, added], [200, 301, 500]);
  Deno.removeSync(join(dir, ".git"), { recursive: true });
  assert.deepEqual((await data(dir)).causes, [{ kind: "changed", source: "PRD", documents: ["A", "B"] }]);
});

Deno.test("changed principles are a cause, and unreadable ones are a finding", async () => {
  const dir = await reviewed({ "01-frame/principles.md": PRINCIPLES, "02-design/adr/ADR-1.md": document("ADR-1") });
  edit(dir, "01-frame/principles.md", "a recipe", "anything");
  const report = await data(dir);
  assert.deepEqual(inBrief(report), [["changed", "docs/helix/01-frame/principles.md", ["ADR-1"]]]);
  assert.deepEqual(report.principles.principles, [{ title: "Keep it", text: "Never lose anything.", line: 3 }]);
  write(dir, { "docs/helix/01-frame/principles.md": new Uint8Array([0xff, 0xfe, 0x41, 0]) });
  const { principles, findings } = await data(dir);
  assert.equal(principles, null);
  assert.ok(findings.some(({ severity, path }) => severity === "error" && path.endsWith("principles.md")));
});

Deno.test("a tension comes with its resolution", async () => {
  const dir = project({ "01-frame/principles.md": `${PRINCIPLES}2. **Forget it** — Delete what is not needed.\n` });
  await helix(dir, ["frame", "resolve", "1", "2", "Keep it, unless its author asks."]);
  const [{ a, b, resolved, resolution }] = (await data(dir)).principles.tensions;
  assert.deepEqual([a, b, resolved], ["Keep it", "Forget it", true]);
  assert.match(resolution, /Keep it, unless its author asks\./);
});

Deno.test("a byte order mark and CRLF change nothing", async () => {
  const dir = await reviewed();
  edit(dir, "prd.md", "five", "ten");
  const clean = await data(dir);
  for (const [path, text] of Object.entries(tree(dir))) {
    write(dir, { [path]: `\ufeff${text.replaceAll("\n", "\r\n")}` });
  }
  assert.deepEqual(await data(dir), clean);
});

Deno.test("it writes one page at the top of the project, with no machine path, and exits 0 despite errors", async () => {
  const dir = project({ "a.md": document("A", ["GONE"]), "notes.md": "# Notes\n" });
  const before = tree(dir);
  await data(dir);
  assert.deepEqual(tree(dir), before);
  const { code, stdout } = await helix(join(dir, "docs"), ["report"]);
  assert.equal(code, 0);
  assert.match(stdout, /^2 documents, 1 stale\. 1 error.*\nWrote \.\.\/helix-report\.html\./);
  const { [PAGE]: page, ...rest } = tree(dir);
  assert.deepEqual(rest, before);
  assert.ok(!page.includes(dir));
  assert.equal((await data(dir, "--out", "build/é b.html")).version, 1);
  assert.equal(read(dir, "build/é b.html"), page);
});

Deno.test("it replaces its own page, but no document, folder or file behind a link", async () => {
  const dir = project({ "a.md": document("A") }, { [PAGE]: "Mine" });
  const before = tree(dir);
  for (const [args, code] of [[[], 1], [["--out", "docs/helix/a.md"], 1], [["--out", "docs"], 2], [["--out", ""], 2]]) {
    assert.equal((await helix(dir, ["report", ...args])).code, code, args.join(" "));
  }
  assert.deepEqual(tree(dir), before);

  const outside = folder();
  Deno.removeSync(join(dir, PAGE));
  Deno.symlinkSync(join(outside, "page.html"), join(dir, PAGE));
  assert.notEqual((await helix(dir, ["report"])).code, 0);
  assert.deepEqual(tree(outside), {});

  Deno.removeSync(join(dir, PAGE));
  await helix(dir, ["report"]);
  write(dir, { "docs/helix/b.md": document("NEWER") });
  await helix(dir, ["report"]);
  assert.ok(read(dir, PAGE).includes("NEWER"));
});

Deno.test("it reads what scenarios run prints, and names the fault in anything else", async () => {
  const dir = project({ "a.md": document("A") });
  const run = await helix(dir, ["scenarios", "run", "--only", "status", "--json"]);
  write(dir, { "results.json": run.stdout, "cut.json": "{", "other.json": '{"results": [{"scenario": "x"}]}' });
  const verdicts = (results) => results.map(({ scenario, tier, result, checks }) => [scenario, tier, result, checks]);
  assert.ok(run.json.results.length);
  assert.deepEqual(verdicts((await data(dir, "--scenarios", "results.json")).scenarios), verdicts(run.json.results));
  const faults = { "none.json": /No such file/, "cut.json": /JSON/, "other.json": /results\.0\.runtime/ };
  for (const [path, fault] of Object.entries(faults)) {
    const { code, stderr } = await helix(dir, ["report", "--scenarios", path]);
    assert.equal(code, 2);
    assert.match(stderr, fault);
    assert.ok(stderr.includes(path));
  }
  assert.ok(!(PAGE in tree(dir)));
});

Deno.test("a folder with no documents root is an error, not an empty report", async () => {
  const dir = commit(folder({ "README.md": "# App\n" }));
  assert.equal((await helix(dir, ["report"])).code, 2);
  assert.ok(!(PAGE in tree(dir)));
});

Deno.test("the layout library is in one chunk of the bundle, which only a dynamic import loads", () => {
  const chunks = Object.entries(tree(BUNDLE_DIR));
  const holders = chunks.filter(([, code]) => code.includes("rankdir") && code.includes("nodesep"));
  assert.equal(holders.length, 1);
  const usersOf = (name, how) => chunks.filter(([, code]) => code.includes(`${how}"./${name}"`)).map(([user]) => user);
  const [page, ...others] = usersOf(holders[0][0], "");
  assert.deepEqual([others, usersOf(page, "from"), usersOf(page, "import(").length], [[], [], 1]);
});
