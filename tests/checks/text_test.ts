import { deepStrictEqual, match } from "node:assert";
import { document } from "../support.ts";
import { brief, findingsOf } from "./support.ts";

Deno.test("sections match through numbering, case, emphasis and aliases, but not in fences or comments", () => {
  const body =
    "# T\n## 1. **CONTEXT**\n## Alternatives Considered (briefly)\n```\n## Decision\n```\n<!--\n## Consequences\n-->\n";
  deepStrictEqual(brief(findingsOf("missing-section", { "ADR-001.md": document("ADR-001", [], body) })), [
    'ADR-001.md:5 Missing the section "Decision"',
    'ADR-001.md:5 Missing the section "Consequences"',
  ]);
});

Deno.test("superseded and untyped documents need no sections", () => {
  const old = "---\nddx:\n  id: ADR-001\n  status: Superseded\n---\n# Old\n";
  deepStrictEqual(findingsOf("missing-section", { "ADR-001.md": old, "provisioning.md": "# Notes\n" }), []);
});

Deno.test("a placeholder is helix's own form, not any bracket or TODO", () => {
  const text =
    "[TODO: a name]\nTODO: later, TBD, [x], [[ID]], `[TODO: shown]`, [MY_LINK](a.md)\n[NEEDS CLARIFICATION: who?]\n";
  deepStrictEqual(brief(findingsOf("unfilled-placeholder", { "a.md": text })), [
    "a.md:1 Unfilled: [TODO: a name]",
    "a.md:3 Unfilled: [NEEDS CLARIFICATION: who?]",
  ]);
});

Deno.test("only relative links to absent files are broken", () => {
  const good = [
    "[a](b%20c.md#top) [b](<b c.md>) [c](https://example.com/x.md) [d](#here) [e](../../src/a.ts:12) [f](sub/)",
    "`[g](gone.md)` [h](mailto:a@example.com) [i](../../../above.md) [j](caf%C3%A9.md)",
  ];
  const found = findingsOf("broken-link", {
    "a.md": [...good, "[k](moved.md)", "", "[l]: nowhere.png", "```", "[m](fenced.md)", "```"].join("\n"),
    "b c.md": "",
    "café.md": "",
    "sub/moved.md": "",
  }, { "src/a.ts": "" });
  deepStrictEqual(brief(found), [
    "a.md:3 The link to moved.md leads nowhere",
    "a.md:5 The link to nowhere.png leads nowhere",
  ]);
  match(found[0].help, /Did you mean sub\/moved\.md/);
});

Deno.test("bad frontmatter is located, and the other files are still checked", () => {
  const files = {
    "a.md": "---\nddx:\n  id: A\n  id: B\n---\n",
    "b.md": "---\nddx:\n  id: B\n# Never closed\n",
    "c.md": "---\nddx:\n  id: C\n  depends_on:\n    - {a: b}\n---\n",
    "d.md": "---\ntitle: a: b\n---\n",
    "e.md": document("E", ["nothing"]),
  };
  deepStrictEqual(findingsOf("invalid-frontmatter", files).map(({ path, line }) => [path.slice(11), line]), [
    ["a.md", 4],
    ["b.md", 1],
    ["c.md", 5],
    ["d.md", 2],
  ]);
  deepStrictEqual(brief(findingsOf("unknown-dependency", files)), ['e.md:5 No document has the id "nothing"']);
});
