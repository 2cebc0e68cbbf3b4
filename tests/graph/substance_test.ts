import { deepStrictEqual } from "node:assert";
import { substance } from "../../lib/graph/substance.ts";

const isCosmetic = ([before, after]) => substance(before) === substance(after);

Deno.test("ticks, wrapping and alignment are cosmetic", () => {
  const edits = [
    ["| a | b |\n|---|---|\n| 1 | 2 |\n", "| a   | b   |\n| --- | --- |\n| 1   | 2   |\n"],
    ["| a | b |\n|---|---|\n| 1 | 2 |\n", "| a   | b   |\n|-----|-----|\n| 1   | 2   |\n"],
    ["one two\nthree\n", "one\ntwo three  \n\n\n"],
    ["- [ ] a\n", "- [X] a\n"],
    ["- [ ] a\n", "- [~] a\n"],
    ["- a\n  - b\n", "- a\n    - b\n"],
    ["- a\n- b\n", "- a\n\n- b\n"],
    ["> one two\n> three\n", "> one\n> two three\n"],
    ["| a | [ ] |\n|-|-|\n|b|[ ]|\n", "| a | [ ] |\n|-|-|\n|b|[x]|\n"],
    ["1 000\n", "1\n000\n"],
    ["- one two\n  three\n", "- one\n  two three\n"],
  ];
  deepStrictEqual(edits.filter((edit) => !isCosmetic(edit)), []);
});

Deno.test("white space that changes code, nesting or a heading is a real change", () => {
  const edits = [
    ["- a\n- b\n", "- a\n  - b\n"],
    ["- [ ] a\n  - [ ] b\n", "- [x] a\n- [x] b\n"],
    ["Use `a  b`\n", "Use `a b`\n"],
    ["Split on `a | b`\n", "Split on `a|b`\n"],
    ["## A\nnot b\n", "## A not\nb\n"],
    ["- a\n- b\n", "- a - b\n"],
    ["```py\nif a:\n  b\nc\n```\n", "```py\nif a:\n  b\n  c\n```\n"],
    ["```\n- [ ] a\n```\n", "```\n- [x] a\n```\n"],
    ["a\n\n---\n", "a\n---\n"],
    ["not able\n", "notable\n"],
    ["- a\n\n  b\n", "- a\n\nb\n"],
  ];
  deepStrictEqual(edits.filter(isCosmetic), []);
});
