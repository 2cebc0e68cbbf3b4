// The workflow rules that were once numbered principles now live in the enforcers and the ratchets.
import assert from "node:assert/strict";
import { bundledContent as content } from "../../lib/project/content.ts";

const enforcer = (activity) =>
  content.read(content.list("workflows/activities").find((path) => path.endsWith(`-${activity}/enforcer.md`)));

Deno.test("SD-002 relocation: nothing in the method cites a principle by its old number", () => {
  const files = [...content.list("workflows"), ...content.list("skills")];
  assert.ok(files.includes("workflows/ratchets.md"));
  assert.deepEqual(files.filter((path) => /\b(?:principles?|article) #?\d/i.test(content.read(path))), []);
});

Deno.test("SD-002 relocation: each workflow rule is in its enforcer, and none is among the defaults", () => {
  for (
    const [rule, activity] of [
      [/specification completeness/i, "frame"],
      [/test.first/i, "test"],
      [/test.first/i, "build"],
      [/simplicity first/i, "design"],
      [/observable interfaces/i, "design"],
      [/feedback integration/i, "iterate"],
    ]
  ) {
    assert.match(enforcer(activity), rule);
    assert.doesNotMatch(content.read("workflows/principles.md"), rule);
  }
});

Deno.test("SD-002 ratchets: they point at the new homes of the rules that they rest on", () => {
  const ratchets = content.read("workflows/ratchets.md");
  for (const words of [/continuous\s+validation/i, /feedback integration/i, /enforcers\/06-iterate\.md/]) {
    assert.match(ratchets, words);
  }
});
