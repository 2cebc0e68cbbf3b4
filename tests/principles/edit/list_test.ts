import assert from "node:assert/strict";
import { findPrinciple } from "../../../lib/principles/edit/draft.ts";
import { addPrinciple, editPrinciple, removePrinciple } from "../../../lib/principles/edit/list.ts";
import { recordResolution } from "../../../lib/principles/edit/record.ts";
import { orphansOf } from "../../../lib/principles/edit/repoint.ts";
import { draft, listOf, pairsIn, SHAPES } from "../support.ts";

const ADDED = {
  "01": "\n\n5. **Fresh** — Text.",
  "02": "\n6. **Fresh**: Text.",
  "03": "\n\n### Fresh\n\nText.",
  "04": "\n\n### V. Fresh\n\nText.",
  "05": "\n\n### 4. Fresh\nText.",
  "06": "\n\n## Fresh\n\nText.",
  "07": "\n\n## Principle 4: Fresh\n\nText.",
  "08": "\n- **Fresh.** Text.",
  "09": "\n| P4 | **Fresh** | Text. |",
  "10": "\n\n## Article IV: Fresh\n\nText.",
  "11": "\n\n3. **Fresh.** Text.",
  "12": "\n\n### IV. Fresh\n\nText.",
};

Deno.test("an addition follows the file's own style, numbering and line ends", () => {
  for (const { name, text } of SHAPES) {
    for (const newline of ["\n", "\r\n"]) {
      const [raw, added] = [text, ADDED[name.slice(0, 2)]].map((part) => part.replaceAll("\n", newline));
      const written = addPrinciple(draft(raw), "Fresh", "Text.").raw;
      assert.deepEqual([written.includes(added), written.replace(added, "")], [true, raw], name);
    }
  }
});

/** A file cut where an addition belongs, with the addition between the halves. */
const PLACES = {
  "a spaced colon": ["1. **Un** : a", "\n2. **Fresh** : Text.", "\n"],
  "italic titles": ["# Tenets\n\n1) *One.* a", "\n2) *Fresh.* Text.", "\n"],
  "Chinese numerals": ["## 原则\n\n### 十八、甲\na\n\n### 十九、乙\nb", "\n\n### 二十、Fresh\nText.", "\n"],
  "anchors": ['## Principles\n\n### <a id="a"></a>1. One {#one}\na', "\n\n### 2. Fresh\nText.", "\n"],
  "a last rationale": ["**1. One.** a\n\n**2. Two.** b\n\n**Rationale**: c", "\n\n**3. Fresh.** Text.", "\n"],
  "link targets": ["## Principles\n\n### One\n[a]\n\n### Two\nb", "\n\n### Fresh\nText.", "\n\n[a]: a.md\n"],
  "a translated footer": ["## Princípios\n\n### I. Um\na", "\n\n### II. Fresh\nText.", "\n\n**Versão**: 1.0.0 | x\n"],
};

for (const [name, [head, added, tail]] of Object.entries(PLACES)) {
  Deno.test(`adding and removing in a file with ${name} touch only that principle`, () => {
    const after = addPrinciple(draft(head + tail), "Fresh", "Text.");
    assert.equal(after.raw, head + added + tail);
    assert.equal(removePrinciple(after, after.principles.at(-1)).raw, head + tail);
  });
}

Deno.test("the last principle can go when the one before it runs to several paragraphs", () => {
  const kept = "**1. One.** a\n\n**2. Two.** b\n\nMore.\n";
  const before = draft(`${kept}\n**3. Three.** c\n`);
  assert.equal(removePrinciple(before, before.principles[2]).raw, kept);
});

Deno.test("a link target that only the last principle uses is part of it", () => {
  const text = "See [x].\n\n[x]: x.md";
  assert.equal(addPrinciple(draft("## Principles\n\n### One\na\n"), "Two", text).principles[1].text, text);
});

Deno.test("a title that looks like a link or an anchor reads back as typed", () => {
  for (const title of ["See [a](b)", "Name it {#id}", '<a id="x"> is no link', "一、简单", "Rule #1: listen"]) {
    for (const { text } of SHAPES) assert.equal(addPrinciple(draft(text), title, "x").principles.at(-1).title, title);
  }
});

Deno.test("text with Markdown, line breaks and rules reads back as one principle", () => {
  const text = "First.\n\n---\n\n## Heading\n\n9. **Nine** — no\n\n```\n# code\n```";
  for (const { name, text: raw, titles } of SHAPES) {
    const { principles } = addPrinciple(draft(raw), "Fresh", text);
    assert.deepEqual([principles.length, principles.at(-1).text], [titles.length + 1, text], name);
  }
});

Deno.test("a file with no list gets one, and is as before once that is removed", () => {
  const raw = "# Ours\n\nWe believe in small software.\n";
  const added = addPrinciple(draft(raw), "Fresh", "Text.");
  assert.equal(added.raw, `${raw}\n1. **Fresh** — Text.\n`);
  assert.equal(removePrinciple(added, added.principles[0]).raw, raw);
});

const FOUR = [["Alpha", "a"], ["Beta ray", "b"], ["Gamma ray", "c"], ["Delta", "d"]];

Deno.test("removing renumbers the rest, keeps each resolution on its pair, and reports the orphans", () => {
  const before = draft(listOf(
    FOUR,
    "- **Principle 3 vs. Principle 4**: Principle 4 wins.",
    "- **Principle 1 vs. Principle 2**: x",
    "- **Beta ray (2) vs. Delta (4)**: y",
  ));
  const after = removePrinciple(before, before.principles[1]);
  const expected = listOf(
    FOUR.toSpliced(1, 1),
    "- **Principle 2 vs. Principle 3**: Principle 3 wins.",
    "- **Principle 1 vs. Beta ray**: x",
    "- **Beta ray vs. Delta (3)**: y",
  );
  assert.deepEqual([after.raw, pairsIn(after.raw)], [expected, ["Gamma ray / Delta"]]);
  assert.deepEqual(orphansOf(before, after).map(({ line }) => line), [12, 13]);
});

Deno.test("each number in a series is a reference, and one after the series is not", () => {
  const before = draft(listOf(FOUR, "- Between principles 2 and 4, 3 people vote.", "- Principles 2, 3, or 4 yield."));
  const { raw } = removePrinciple(before, before.principles[0]);
  assert.equal(
    raw,
    listOf(FOUR.slice(1), "- Between principles 1 and 3, 3 people vote.", "- Principles 1, 2, or 3 yield."),
  );
  assert.deepEqual(pairsIn(raw), ["Beta ray / Delta"]);
});

Deno.test("a new title reaches the resolutions, and a new text keeps the principle's modes", () => {
  const before = draft(listOf([["Alpha", "a <!-- modes: design -->"], FOUR[1]], "- **Alpha vs. Beta**: x"));
  assert.equal(
    editPrinciple(before, before.principles[0], { title: "Omega", text: "z" }).raw,
    listOf([["Omega", "z <!-- modes: design -->"], FOUR[1]], "- **Omega vs. Beta**: x"),
  );
});

Deno.test("an addition that makes a shortened title ambiguous spells that title out", () => {
  const { raw } = addPrinciple(draft(listOf(FOUR, "- **Alpha vs. Beta**: x")), "Beta test", "e");
  assert.deepEqual(pairsIn(raw), ["Alpha / Beta ray"]);
});

Deno.test("resolving a pair again replaces its strategy", () => {
  const before = draft(listOf(FOUR, "- **Alpha vs. Delta**: old"));
  const { raw } = recordResolution(before, before.principles[3], before.principles[0], "new");
  assert.equal(raw, listOf(FOUR, "- **Alpha vs. Delta**: new"));
});

Deno.test("a principle is named by title, number or a telling word, and a doubtful name is an error", () => {
  const four = draft(listOf(FOUR));
  for (const name of ["beta RAY", "2", "#2", "II", "beta"]) assert.equal(findPrinciple(four, name).title, "Beta ray");
  assert.throws(() => findPrinciple(four, "ray"), /fits more than one/);
  assert.throws(() => findPrinciple(four, "9"), /Unknown principle/);
  assert.throws(() => addPrinciple(four, "ALPHA", "x"), /already a principle/);
});
