import assert from "node:assert/strict";
import { canonicalYaml } from "../../lib/documents/canonical/emit.ts";
import { documentHash } from "../../lib/documents/hash.ts";
import { parseSource } from "../../lib/documents/source.ts";
import vectors from "../../fixtures/hash-vectors.json" with { type: "json" };

for (const { name, document, sha256 } of vectors) {
  Deno.test(`the hash agrees with DDx: ${name}`, () => assert.equal(documentHash(document), sha256));
}

Deno.test("a byte order mark, CRLF or a space after a fence never changes the hash", () => {
  for (const { document, sha256 } of vectors) {
    assert.equal(documentHash(`\ufeff${document.replace(/\r?\n/g, "\r\n")}`), sha256);
    assert.equal(documentHash(document.replace(/^---\n([^]*?)^---$/m, "--- \n$1---  ")), sha256);
  }
});

function canonical(yaml) {
  const source = parseSource(`---\n${yaml}\n---\n`, "a.md");
  return canonicalYaml(source.yaml, source.root);
}

const FORMS = {
  "a map left empty": ["ddx:\n  review: {a: b}", "ddx: {}"],
  "a missing value in a flow map": ["a: {k: , u: http://x}", "a: {k: '', u: 'http://x'}"],
  "a plain scalar with a blank line": ["a: one\n\n  two\nb: c", "a: |-\n  one\n  two\nb: c"],
  "a tab in single quotes": ["a: 'x\ty'", 'a: "x\\ty"'],
  "a block line with a trailing space": ["a: |\n  x \n  y\nb: c", 'a: "x \\ny\\n"\nb: c'],
  "kept line ends": ["a: |+\n  x\n\nb: c", "a: |+\n  x\n\nb: c"],
  "a block that starts with a space": ["a: |1\n  x\nb: c", "a: |2\n   x\nb: c"],
  "a merge key": ["b: &b\n    x: 1\na:\n    <<: *b", "a:\n  !!merge <<: *b\nb: &b\n  x: 1"],
  "a comment on a parent key": ["a: # why\n- x", "a: # why\n  - x"],
  "a foot comment before more": ["b: 1\n# foot\n\nc: 2\na: 0", "a: 0\nb: 1\n# foot\n\nc: 2"],
  "a detached footer": ["a: 1\n\n# footer", "a: 1"],
  "a hash sign inside a value": ["b: 'x # y'\na: x#y", "a: x#y\nb: 'x # y'"],
  "nested lists": ["a:\n- - x\n  - y\n- k: 1\n  j: 2", "a:\n  - - x\n    - y\n  - j: 2\n    k: 1"],
};

for (const [name, [written, expected]] of Object.entries(FORMS)) {
  Deno.test(`canonical frontmatter: ${name}`, () => assert.equal(canonical(written), expected));
}
