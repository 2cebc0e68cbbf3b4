import { deepStrictEqual, strictEqual } from "node:assert";
import { document } from "../support.ts";
import { brief, findingsOf } from "./support.ts";

const source = {
  "src/store.ts": "",
  "tests/store_test.go": "func TestSave() {}\n// @covers US-001-AC1\n",
  ".gitignore": "gen/\nvendor/\n",
  "vendor/lib_test.go": "func TestVendored() {}\n// @covers US-001-AC7\n",
};
const phantoms = (text, path = "TD-001.md") => findingsOf("phantom-claim", { [path]: text }, source);

const CLAIMS = {
  "a ticked item": "- [x] Add `tests/gone.test.ts`",
  "a table row": "| Case | Test | Status |\n|---|---|---|\n| Save | `TestGone` | ✅ Passing |",
  "a sentence": "Saving is verified by `tests/gone.test.ts`.",
  "a wrapped sentence": "Saving is covered by\n`tests/gone.test.ts`, which runs in CI.",
  "a label": "**Covered By**: `tests/gone.test.ts`",
  "a sentence with its verb first": "`tests/gone.test.ts` verifies that saving works.",
  "a pytest id": "Saving is tested in tests/store_test.go::test_gone.",
  "a metric": "Speed is measured by METRIC-latency.",
  "a test that only ignored code has": "Covered by `TestVendored`.",
};
for (const [name, text] of Object.entries(CLAIMS)) {
  Deno.test(`a phantom claim is found in ${name}`, () => strictEqual(phantoms(text).length, 1));
}

const NO_CLAIMS = {
  "what exists": "- [x] `src/store.ts` is covered by `TestSave`",
  "a file that moved": "Implemented in `lib/store.ts`.",
  "an open item": "- [ ] Covered by `tests/gone.test.ts`",
  "a plan": "This will be verified by `tests/gone.test.ts`.",
  "a plan with its verb first": "A new `tests/gone.test.ts` will verify that saving works.",
  "a program that checks": "`scripts/lint.sh` checks the style.",
  "a test to write": "Add a new `tests/gone.test.ts` that verifies saving.",
  "a planned section": "# T\n## Proposed Test Cases\nCovered by `TestGone`.",
  "an expected result": "| Test | Expected |\n|---|---|\n| `TestGone` | Pass |",
  "a removal": "- [x] Removed `tests/gone.test.ts`",
  "a mention": "See `tests/gone.test.ts`.",
  "a fence": "```\nCovered by tests/gone.test.ts\n```",
  "a product name": "- [x] Implemented in Node.js",
  "generated code": "Implemented in `gen/client.ts`.",
  "a superseded document": "---\nddx:\n  id: TD-001\n  status: superseded\n---\nCovered by `TestGone`.",
};
for (const [name, text] of Object.entries(NO_CLAIMS)) {
  Deno.test(`no phantom claim is found in ${name}`, () => deepStrictEqual(phantoms(text), []));
}

Deno.test("a past review is exempt", () => {
  deepStrictEqual(phantoms("Covered by `TestGone`.", "06-iterate/alignment-reviews/AR-2025-01-01.md"), []);
});

Deno.test("with no source, a claim is indeterminate", () => {
  const files = { "TD-001.md": "Covered by `TestGone`." };
  deepStrictEqual(findingsOf("phantom-claim", files), []);
  strictEqual(findingsOf("indeterminate", files).length, 1);
});

Deno.test("citations in tests are held against the stories' criteria", () => {
  const story = { "US-001.md": document("US-001", [], "- **US-001-AC1** a\n- **US-001-AC2** b\n") };
  const tests = { ...source, "tests/more.test.ts": "\n// @covers US-001-AC3\n" };
  deepStrictEqual(brief(findingsOf("uncited-criterion", story, tests)), ["US-001.md:6 No test cites US-001-AC2"]);
  deepStrictEqual(brief(findingsOf("phantom-claim", story, tests)), [
    "more.test.ts:2 ASSERTED_UNBACKED: no story has the criterion US-001-AC3",
  ]);
});
