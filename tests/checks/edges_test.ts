import { deepStrictEqual, match, strictEqual } from "node:assert";
import { document } from "../support.ts";
import { brief, findingsOf } from "./support.ts";

Deno.test("a duplicate id is reported at the later file", () => {
  const found = findingsOf("duplicate-id", { "a.md": document("A"), "b.md": document("A") });
  deepStrictEqual(brief(found), ['b.md:3 The id "A" already belongs to docs/helix/a.md']);
});

Deno.test("a dangling edge names its likely target", () => {
  const found = findingsOf("unknown-dependency", {
    "a.md": document("A", ["FEAT-07", "docs/helix/b.md", "ADR-002", "zebra"]),
    "b.md": document("FEAT-007"),
    "ADR-002-cache.md": "# No frontmatter\n",
  });
  deepStrictEqual(found.map(({ line }) => line), [5, 6, 7, 8]);
  match(found[0].help, /Did you mean "FEAT-007"/);
  match(found[1].help, /"FEAT-007".*ids, not paths/);
  match(found[2].help, /ADR-002-cache\.md looks like the target/);
  match(found[3].help, /Correct the id/);
});

Deno.test("each group of documents in a cycle is reported once", () => {
  const edges = { A: ["B", "C"], B: ["A", "C"], C: ["A"], D: ["D"], E: ["A"] };
  const files = Object.fromEntries(Object.entries(edges).map(([id, to]) => [`${id}.md`, document(id, to)]));
  deepStrictEqual(brief(findingsOf("dependency-cycle", files)), [
    "A.md:5 These depend on each other: A, B, C",
    "D.md:5 D depends on itself",
  ]);
});

Deno.test("a cycle of 12,000 documents does not overflow the stack", () => {
  const size = 12_000;
  const files = Array.from({ length: size }, (_, n) => [`${n}.md`, document(`N${n}`, [`N${(n + 1) % size}`])]);
  strictEqual(findingsOf("dependency-cycle", Object.fromEntries(files)).length, 1);
});

Deno.test("only a declared edge can break the order of authority", () => {
  const found = findingsOf("authority-order", {
    "prd.md": document("helix.prd", ["TD-001"]),
    "FEAT-001.md": document("FEAT-001", ["helix.prd"], "See [[TD-001]].\n"),
    "TD-001.md": document("TD-001"),
  });
  deepStrictEqual(found.map(({ path, line }) => [path, line]), [["docs/helix/prd.md", 5]]);
});

Deno.test("edges under a misspelt or outdented key are not passed over in silence", () => {
  const files = {
    "a.md": "---\nddx:\n  id: A\n  depends-on: [B]\n---\n",
    "b.md": "---\nddx:\n  id: B\ndepends_on: [A]\n---\n",
  };
  deepStrictEqual(brief(findingsOf("unread-edges", files)), [
    'a.md:4 "depends-on" is not read here',
    'b.md:4 "depends_on" is not read here',
  ]);
});
