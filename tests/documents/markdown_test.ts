import assert from "node:assert/strict";
import * as fc from "fast-check";
import MarkdownIt from "markdown-it";
import { readMarkdown } from "../../lib/documents/markdown.ts";

const titles = (body) => readMarkdown(body).headings.map(({ text }) => text);

Deno.test("headings inside fences and comments do not count", () => {
  assert.deepEqual(titles("## A\n```sh\n## no\n```\n<!--\n## no\n-->\n~~~\n```\n## no\n~~~\n## B ##\n"), ["A", "B"]);
});

Deno.test("a fence closes only on its own character, length and no info string", () => {
  assert.deepEqual(titles("````\n```\n## no\n````\n## A\n```\n```js\n## no\n```\n## B\n```\n## no"), ["A", "B"]);
});

Deno.test("a fence left open in a list or quote ends with it", () => {
  assert.deepEqual(titles("- item\n  ```\n  ## no\n## A\n> ```\n> ## no\n## B"), ["A", "B"]);
});

Deno.test("a comment mark inside a code span opens nothing", () => {
  assert.deepEqual(titles("Write `<!--` first.\n## A\nThen `-->`."), ["A"]);
});

Deno.test("prose keeps offsets and lines", () => {
  const { prose, headings } = readMarkdown("a <!-- b\nc --> d\n```\ne\n```\n# F\n", 5);
  assert.equal(prose, "a       \n      d\n   \n \n   \n# F\n");
  assert.deepEqual(headings, [{ level: 1, text: "F", line: 10, start: 27 }]);
});

Deno.test("top-level headings agree with markdown-it on generated documents", async () => {
  const reference = new MarkdownIt("commonmark");
  const prefix = fc.constantFrom("", "", "", "", "  ", "   ", "    ", "> ", "- ", "1. ", "2. ", "  - ");
  const content = fc.constantFrom(
    "",
    "",
    "text",
    "# h",
    "## h",
    "#h",
    "```",
    "```js",
    "````",
    "~~~",
    "---",
    "===",
    "``` `",
  );
  const line = fc.tuple(prefix, content).map(([before, text]) => text ? before + text : "");
  await fc.assert(
    fc.property(fc.array(line, { maxLength: 14 }), (lines) => {
      const body = lines.join("\n") + "\n";
      const expected = reference.parse(body, {}).filter((token) => token.type === "heading_open" && token.level === 0);
      assert.deepEqual(
        readMarkdown(body).headings.map(({ level, line }) => [level, line]),
        expected.map((token) => [Number(token.tag[1]), token.map[0] + 1]),
      );
    }),
    { seed: 1, numRuns: 5000 },
  );
});
