import { deepStrictEqual, doesNotMatch, match, ok, strictEqual } from "node:assert";
import { join } from "node:path";
import { bundledContent } from "../../lib/project/content.ts";
import { document, folder, helix, project, read, tree, write } from "../support.ts";

const broken = { "a.md": document("A", ["B", "Z"]), "b.md": document("B") };
const rulesOf = ({ json }) => json.findings.map(({ rule, severity }) => `${severity} ${rule}`);

Deno.test("verify shows the place, the source and the fix, and changes nothing", async () => {
  const dir = project(broken);
  const before = tree(dir);
  const { code, stdout } = await helix(join(dir, "docs"), ["verify"]);
  strictEqual(code, 1);
  match(
    stdout,
    /error\[unknown-dependency\]: No document has the id "Z"\n --> docs\/helix\/a\.md:6\n6 \| +- Z\nhelp: /,
  );
  match(stdout, /1 error, 1 warning in 2 documents\n$/);
  deepStrictEqual(tree(dir), before);
});

Deno.test("warnings fail only with --strict", async () => {
  const dir = project({ "a.md": "[TODO: write]" });
  strictEqual((await helix(dir, ["verify"])).code, 0);
  strictEqual((await helix(dir, ["verify", "--strict"])).code, 1);
});

Deno.test("no document root is exit 2, never a pass", async () => {
  const { code, stderr } = await helix(folder(), ["verify"]);
  strictEqual(code, 2);
  match(stderr, /helix init/);
});

Deno.test("JSON, SARIF and annotations carry the same findings", async () => {
  const dir = project({ "é, b.md": document("A", ['"x%\\n::y"']) });
  const { json } = await helix(dir, ["verify", "--json"]);
  strictEqual(json.documents, 1);
  deepStrictEqual(Object.keys(json.findings[0]), ["rule", "severity", "path", "line", "message", "help"]);
  const sarif = (await helix(dir, ["verify", "--format", "sarif"])).json;
  strictEqual(sarif.version, "2.1.0");
  deepStrictEqual(sarif.runs[0].results[0].locations[0].physicalLocation, {
    artifactLocation: { uri: "docs/helix/%C3%A9%2C%20b.md" },
    region: { startLine: 5 },
  });
  const [annotation, , rest] = (await helix(dir, ["verify", "--format", "github"])).stdout.split("\n");
  match(annotation, /^::error file=docs\/helix\/é%2C b\.md,line=5,title=unknown-dependency::.*"x%25%0A::y"/);
  strictEqual(rest, "");
});

Deno.test("paths narrow the findings, but the whole graph is read", async () => {
  const dir = project(broken);
  deepStrictEqual((await helix(dir, ["verify", "docs/helix/b.md", "--json"])).json.findings, []);
  deepStrictEqual(rulesOf(await helix(join(dir, "docs/helix"), ["verify", "a.md", "--json"])), [
    "warning stale",
    "error unknown-dependency",
  ]);
  strictEqual((await helix(dir, ["verify", "missing.md"])).code, 2);
});

Deno.test("the marker changes severities and ignores paths", async () => {
  const dir = project({ ...broken, "old/c.md": document("C", ["Y"]) }, {
    ".helix.yml": "rules: {stale: off, unknown-dependency: note, missing-sections: error}\nignore: [docs/helix/old]\n",
  });
  const result = await helix(dir, ["verify", "--json"]);
  deepStrictEqual(rulesOf(result), ["note unknown-dependency"]);
  match(result.stderr, /Did you mean "missing-section"/);
});

Deno.test("a baseline accepts today's findings after lines move, and no new one", async () => {
  const dir = project({ "a.md": "[TODO: one]\n" });
  strictEqual((await helix(dir, ["verify", "--write-baseline"])).code, 0);
  strictEqual(JSON.parse(read(dir, ".helix/baseline.json")).version, 1);
  write(dir, { "docs/helix/a.md": "\n\nMore.\n[TODO: one]\n" });
  strictEqual((await helix(dir, ["verify", "--strict"])).code, 0);
  write(dir, { "docs/helix/a.md": "[TODO: one]\n[TODO: one]\n" });
  strictEqual((await helix(dir, ["verify", "--strict", "--json"])).json.findings.length, 1);
});

Deno.test("a baseline from a later helix is refused, not misread", async () => {
  const { code, stderr } = await helix(project({}, { ".helix/baseline.json": '{"version": 99}' }), ["verify"]);
  strictEqual(code, 2);
  match(stderr, /baseline\.json.*\n.*Upgrade helix/);
});

Deno.test("from the top every flow is checked, and inside one only that", async () => {
  const dir = folder({
    ".helix.yml": "flows:\n  - {id: web, root: web/docs}\n  - {id: api, root: api/docs}\n",
    "web/docs/a.md": document("A"),
    "api/docs/a.md": document("A", ["Z"]),
  });
  const top = await helix(dir, ["verify", "--json"]);
  deepStrictEqual([top.json.documents, rulesOf(top)], [2, ["error unknown-dependency"]]);
  strictEqual((await helix(join(dir, "web"), ["verify"])).code, 0);
  strictEqual((await helix(dir, ["verify", "--flow", "web"])).code, 0);
});

Deno.test("a project's own content is checked for drift between template and metadata", async () => {
  const files = Object.fromEntries(
    bundledContent.list("workflows").map((path) => [`own/${path}`, bundledContent.read(path)]),
  );
  const dir = project({}, { ...files, ".helix.yml": "content: own\n" });
  deepStrictEqual(rulesOf(await helix(dir, ["verify", "--json"])), []);
  const template = "own/workflows/activities/02-design/artifacts/adr/template.md";
  write(dir, { [template]: files[template].replace("## Decision", "## Verdict") });
  deepStrictEqual(rulesOf(await helix(dir, ["verify", "--json"])), ["error template-drift", "error template-drift"]);
});

Deno.test("a legacy project of 300 documents fits on two screens", async () => {
  const files = Array.from({ length: 300 }, (_, n) => [`FEAT-${n}.md`, document(`FEAT-${n}`, ["P"])]);
  const { stdout } = await helix(project({ ...Object.fromEntries(files), "p.md": document("P") }), ["verify"]);
  ok(stdout.split("\n").length < 60);
  match(stdout, /helix verify --rule missing-section/);
});

Deno.test("control characters in a document cannot drive the terminal", async () => {
  const dir = project({ "a\x1b[2J.md": document("A", ['"\\e]0;x\\a"'], "[TODO: \x1b[31m\x9b2J\u202e]\n") });
  for (const args of [["verify"], ["verify", "--json"], ["stale"], ["graph"], ["prompt", "align"]]) {
    const { stdout } = await helix(dir, args);
    match(stdout, /\\u001b/);
    // deno-lint-ignore no-control-regex
    doesNotMatch(stdout, /[\x07\x1b\x9b\u202e]/);
  }
});

Deno.test("long output keeps every character whole", async () => {
  const text = `[TODO: ${"😀é".repeat(40_000)}]`;
  strictEqual(
    (await helix(project({ "a.md": text }), ["verify", "--json"])).json.findings[0].message,
    `Unfilled: ${text}`,
  );
});
