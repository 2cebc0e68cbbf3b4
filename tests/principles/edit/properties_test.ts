import assert from "node:assert/strict";
import * as fc from "fast-check";
import { HelixError } from "../../../lib/base/errors.ts";
import { normalise } from "../../../lib/base/text.ts";
import { assessPrinciples } from "../../../lib/principles/assess.ts";
import { addPrinciple, editPrinciple, removePrinciple } from "../../../lib/principles/edit/list.ts";
import { recordResolution } from "../../../lib/principles/edit/record.ts";
import { readPrinciplesText } from "../../../lib/principles/resolve.ts";
import { project, workspace } from "../../support.ts";
import { draft, pairsIn, PATH, SAVINGS, SHAPES } from "../support.ts";

const RUNS = { seed: 2, numRuns: 400 };

const joined = (pieces, maxLength) =>
  fc.array(fc.constantFrom(...pieces), { maxLength, size: "max" }).map((parts) => parts.join(""));

const WORDS = [
  "word",
  "Été",
  "読む",
  "Principle 2",
  "v1.2",
  "🙂",
  " ",
  " ",
  " vs. it",
  ": ",
  ". ",
  " — ",
  "$&",
  "C#",
  "P2 X",
];
const INLINE = [...WORDS, "**", "*", "_", "`", "`a|b`", "|", "\\", "(1)", "<!--", "-->", "<b>", "1. ", "- ", "# ", '"'];
const BLOCKS = ["\n", "\n", "\n\n", "\r\n", "\n---\n", "\n===\n", "\n```\n", "\n## ", "\n- ", "\n2. **B** ", "\n> "];

const titles = joined(INLINE, 5).chain((rest) => fc.constantFrom("New ", "Day 1", "P3 ").map((start) => start + rest));
const texts = joined([...INLINE, ...BLOCKS, "\n## Tension Resolution\n", "\n    ", "\n| a | b |\n|-|-|\n"], 12)
  .map((text) => `${text} end`);
const files = fc.tuple(fc.constantFrom(...SHAPES), fc.constantFrom(...Object.values(SAVINGS)))
  .map(([{ text }, save]) => save(text));

const letters = (text) => text.replace(/[^\p{L}\p{N}]/gu, "");

Deno.test("any title and text add one principle, and removing it restores the bytes", async () => {
  await fc.assert(
    fc.property(files, titles, texts, (raw, title, text) => {
      const before = draft(raw);
      const after = addPrinciple(before, title, text);
      const added = after.principles.at(-1);
      assert.equal(after.principles.length, before.principles.length + 1);
      assert.deepEqual([added.title, added.text].map(letters), [title, text].map(letters));
      assert.deepEqual(pairsIn(after.raw), pairsIn(raw));
      assert.equal(removePrinciple(after, added).raw, raw);
    }),
    RUNS,
  );
});

Deno.test("any edit changes one principle, and each resolution follows it", async () => {
  const positions = ({ principles, resolutions }) =>
    resolutions.map(({ pairs }) => pairs.flat().map((one) => principles.indexOf(one)));
  await fc.assert(
    fc.property(files, fc.nat(2), titles, texts, (raw, index, title, text) => {
      const before = draft(raw);
      const after = editPrinciple(before, before.principles[index], { title, text });
      const edited = after.principles[index];
      assert.deepEqual([edited.title, edited.text].map(letters), [title, text].map(letters));
      assert.deepEqual(positions(after), positions(before));
    }),
    RUNS,
  );
});

Deno.test("any strategy settles its pair, whatever the titles are", async () => {
  await fc.assert(
    fc.property(files, titles, texts.map((text) => `Choose ${text}`), (raw, title, text) => {
      const before = addPrinciple(draft(raw), title, "Text.");
      const after = recordResolution(before, before.principles[2], before.principles.at(-1), text);
      const { pairs, settled, text: written } = after.resolutions.at(-1);
      assert.deepEqual(pairs, [[after.principles[2], after.principles.at(-1)]]);
      assert.deepEqual([settled, letters(written)], [true, letters(text)]);
    }),
    RUNS,
  );
});

Deno.test("the reader never throws, and an edit of any text either holds or is declined", async () => {
  const site = workspace(project());
  const headings = [
    "\n# Principles\n",
    "\n## Principles\n",
    "\n### I. ",
    "\n## Tension Resolution\n",
    "\n| a | b |\n|-|-|\n",
  ];
  await fc.assert(
    fc.property(joined([...INLINE, ...BLOCKS, ...headings, "\n1. **A** ", "---\n", "\t", "\ufeff"], 40), (raw) => {
      const { principles } = assessPrinciples(site, readPrinciplesText("project", PATH, normalise(raw)));
      const before = draft(raw);
      const changes = [[() => addPrinciple(before, "Fresh", "Text."), principles.length + 1]];
      if (principles.length > 1) {
        changes.push([() => removePrinciple(before, before.principles[0]), principles.length - 1]);
      }
      for (const [change, size] of changes) {
        try {
          assert.equal(change().principles.length, size);
        } catch (error) {
          if (!(error instanceof HelixError)) throw error;
        }
      }
    }),
    RUNS,
  );
});
