import assert from "node:assert/strict";
import { detectTensions } from "../../../lib/principles/tensions/detect.ts";
import { ARTICLES } from "../../../lib/principles/tensions/stance.ts";
import { loadTensionTable, readTensionTable } from "../../../lib/principles/tensions/table.ts";
import { bundledContent } from "../../../lib/project/content.ts";
import { SAVINGS } from "../support.ts";
import { principles, TABLE } from "./support.ts";

const SMALL = `version: 1
words:
  brew: brew, steep
subjects:
  drinks: cup flavour color
values:
  # Hot drinks
  tea:
    about: drinks
    cues: $brew .. leaf, no coffee
    hints: tea teapot loose-leaf
  coffee:
    about: drinks
    cues: grind + bean
    hints: coffee espresso

tensions:
  tea vs coffee: There is room for one machine.
`;

Deno.test("a table of one's own decides what is found", () => {
  const drinks = principles("Tea: Steep every leaf in the cup.", "Espresso: Grind the beans for each cup.");
  assert.deepEqual(detectTensions(readTensionTable(SMALL, "t.yml"), drinks), [
    { a: drinks[0], b: drinks[1], scenario: "There is room for one machine." },
  ]);
  assert.deepEqual(detectTensions(TABLE, drinks), []);
});

Deno.test("the table reads the same however it is saved", () => {
  for (const [how, save] of Object.entries({ ...SAVINGS, "with a document marker": (text) => `---\n${text}` })) {
    assert.deepEqual(readTensionTable(save(SMALL), "t.yml"), readTensionTable(SMALL, "t.yml"), how);
  }
});

Deno.test("the bundled table passes the checks that it is spared at run time", () => {
  assert.deepEqual(loadTensionTable(bundledContent), TABLE);
});

Deno.test("every bundled value has a rival, and every hint is one that can match", () => {
  const opposed = new Set(TABLE.oppositions.flatMap(({ sides }) => sides));
  assert.deepEqual(TABLE.values.filter((value) => !opposed.has(value)), []);
  const dead = TABLE.values.flatMap(({ about, hints }) => `${about} ${hints}`.split(" ")).filter((hint) =>
    !/^([a-z]+|0)(-([a-z]+|0))?$/.test(hint) || hint.split("-").some((word) => ARTICLES.has(word))
  );
  assert.deepEqual(dead, []);
});

for (
  const [from, to, line, message, help] of [
    ["version: 1", "version: 2", 1, /"version"/, /Make it 1/],
    ["$brew", "$brow", 10, /Unknown list "brow"/, /Did you mean "brew"/],
    ["  brew: brew, steep", "  a: b\n  brew: $brew", 4, /Unknown list "brew"/, /Choose from: a/],
    ["grind + bean", "grind +", 14, /"values.coffee.cues"/, /a \+ b/],
    ["tea teapot", "Tea teapot", 11, /"values.tea.hints"/, /lower case/],
    ["drinks\n    cues: grind", "drink\n    cues: grind", 13, /Unknown subject "drink"/, /Did you mean "drinks"/],
    ["    hints: coffee espresso\n", "", 12, /Missing "values.coffee.hints"/, /Add/],
    ["vs coffee", "vs cofee", 18, /Unknown value "cofee"/, /Did you mean "coffee"/],
    ["vs coffee", "vs tea", 18, /tea vs tea/, /one vs another/],
  ]
) {
  Deno.test(`a faulty table gets its line and a fix: ${message.source}`, () => {
    assert.throws(() => readTensionTable(SMALL.replace(from, () => to), "t.yml"), (error) => {
      assert.match(error.message, message);
      assert.match(error.details.help, help);
      assert.deepEqual([error.details.path, error.details.line], ["t.yml", line]);
      return true;
    });
  });
}
