import { deepStrictEqual, strictEqual } from "node:assert";
import { document } from "../support.ts";
import { brief, findingsOf } from "./support.ts";
import { CLAIMS, NO_CLAIMS, SOURCE } from "./wordings.ts";

const phantoms = (text, path) => findingsOf("phantom-claim", { [path]: text }, SOURCE);

/** Each text, as a document of its own, with the names that are reported in it. */
function reported(texts) {
  const found = findingsOf("phantom-claim", Object.fromEntries(texts.map((text, n) => [`${n}.md`, text])), SOURCE);
  const nameIn = ({ message }) => message.replace(/^\S+ (?:no test is named )?(\S+).*/, "$1");
  return texts.map((text, n) => [text, ...found.filter(({ path }) => path.endsWith(`/${n}.md`)).map(nameIn)]);
}

Deno.test("a phantom is found however the claim is worded", () => {
  deepStrictEqual(reported(CLAIMS.map(([text]) => text)), CLAIMS);
});

Deno.test("plans, removals, examples and true claims are no phantoms", () => {
  deepStrictEqual(reported(NO_CLAIMS).filter((names) => names.length > 1), []);
});

Deno.test("a story that mentions another's criterion neither defines it nor makes a citation false", () => {
  const stories = {
    "US-001.md": document("US-001", [], "- It saves\n"),
    "US-002.md": document("US-002", [], "- **US-002-AC1** Like US-001-AC2, and unlike US-003-AC4\n"),
  };
  const found = findingsOf("phantom-claim", stories, { ...SOURCE, "CartTest.java": '@Covers("US-003-AC4")' });
  deepStrictEqual(brief(found), ["CartTest.java:1 ASSERTED_UNBACKED: no story has the criterion US-003-AC4"]);
});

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
  const tests = { ...SOURCE, "tests/more.test.ts": "\n// @covers US-001-AC3\n" };
  deepStrictEqual(brief(findingsOf("uncited-criterion", story, tests)), ["US-001.md:6 No test cites US-001-AC2"]);
  deepStrictEqual(brief(findingsOf("phantom-claim", story, tests)), [
    "more.test.ts:2 ASSERTED_UNBACKED: no story has the criterion US-001-AC3",
  ]);
});
