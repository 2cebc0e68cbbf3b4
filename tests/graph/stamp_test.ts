import { deepStrictEqual, ok, strictEqual } from "node:assert";
import * as fc from "fast-check";
import vectors from "../../fixtures/hash-vectors.json" with { type: "json" };
import { normalise } from "../../lib/base/text.ts";
import { documentHash } from "../../lib/documents/hash.ts";
import { readIdentity } from "../../lib/documents/identity.ts";
import { readSource } from "../../lib/documents/source.ts";
import { loadGraph } from "../../lib/graph/graph.ts";
import { patchReview } from "../../lib/graph/review_edit.ts";
import { findStale } from "../../lib/graph/stale.ts";
import { reviewPatch, writeReview } from "../../lib/graph/stamp.ts";
import { project, tree, workspace } from "../support.ts";

const identityOf = (text) => readIdentity(readSource("a.md", normalise(text), []), "a.md", []);

Deno.test("every hash vector with an id can be stamped, and keeps its hash", () => {
  const texts = vectors.map(({ document }) => document).filter((text) => text && identityOf(text).id);
  ok(texts.length > 15);
  for (const text of texts) {
    const stamped = patchReview(text, "a.md", { self_hash: "1".repeat(64), deps: { "a: b": "2e3", no: "x" } });
    strictEqual(documentHash(stamped), documentHash(text));
    deepStrictEqual([...identityOf(stamped).review.deps], [["a: b", "2e3"], ["no", "x"]]);
  }
});

Deno.test("other keys under review survive a stamp", () => {
  const text = "---\nddx:\n  id: A\n  review:\n    by: Ops # weekly\n    self_hash: old\n  status: draft\n---\n";
  strictEqual(patchReview(text, "a.md", { self_hash: "new" }), text.replace("old", "new"));
  const flow = "---\nddx: {id: A, review: {by: Ops, self_hash: old}}\n---\n";
  strictEqual(
    patchReview(flow, "a.md", { self_hash: "new" }),
    "---\nddx: {id: A, review: {self_hash: new, by: Ops}}\n---\n",
  );
});

const shape = fc.record({
  edges: fc.uniqueArray(fc.constantFrom("D0", "D1", "D2", "D3", "absent"), { maxLength: 3 }),
  namespace: fc.constantFrom("ddx", "dun"),
  indent: fc.constantFrom("  ", "    "),
  inner: fc.constantFrom("", "status: draft # note", "# a comment", "note: |\n@@text\n\n@@more", "tags:\n@- a\n@- 'b'"),
  outer: fc.constantFrom("", "title: 'é'\n", "\n# last\n"),
  body: fc.string({ unit: fc.constantFrom("a", " ", "\n", "---", "[[D1]]", "é", "review:") }),
  ending: fc.constantFrom("\n", "\r\n"),
  mark: fc.constantFrom("", "\ufeff"),
});

function render({ edges, namespace, indent, inner, outer, body, ending, mark }, n) {
  const block = `${namespace}:\n@id: D${n}\n@depends_on: [${edges.join(", ")}]\n${inner && `@${inner}\n`}`;
  return `${mark}---\n${block.replaceAll("@", indent)}${outer}---\n${body}`.replaceAll("\n", ending);
}

Deno.test("stamping adds only review lines, and leaves nothing stale that a stamp can clear", async () => {
  await fc.assert(
    fc.property(fc.array(shape, { minLength: 4, maxLength: 4 }), (shapes) => {
      const files = Object.fromEntries(shapes.map((one, n) => [`D${n}.md`, render(one, n)]));
      const space = workspace(project(files));
      const graph = loadGraph(space);
      deepStrictEqual([graph.findings, graph.nodes.size], [[], 4]);
      for (const node of graph.nodes.values()) writeReview(space, node, reviewPatch(graph, node, new Date()));
      for (const [path, text] of Object.entries(tree(`${space.dir}/docs/helix`))) {
        strictEqual(text.replace(/^( +)review:\r?\n(?:\1 .*\r?\n)+/m, ""), files[path]);
        ok(!files[path].includes("\r") || !/[^\r]\n/.test(text));
      }
      const after = loadGraph(space);
      const kinds = findStale(after).flatMap(({ reasons }) => reasons.map(({ kind }) => kind));
      deepStrictEqual(kinds.filter((kind) => kind !== "missing" && kind !== "upstream"), []);
      ok([...after.nodes.values()].every((node) => !reviewPatch(after, node, new Date())));
    }),
    { seed: 1, numRuns: 150 },
  );
});
