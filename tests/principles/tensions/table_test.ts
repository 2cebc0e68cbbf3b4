import assert from "node:assert/strict";
import { load } from "js-yaml";
import { detectTensions } from "../../../lib/principles/tensions/detect.ts";
import { ARTICLES, fold } from "../../../lib/principles/tensions/stance.ts";
import { readTensionTable } from "../../../lib/principles/tensions/table.ts";
import { SAVINGS } from "../support.ts";
import { principles, TABLE, TABLE_TEXT } from "./support.ts";

const SMALL = `version: 1
words:
  brew: brew, steep
subjects:
  drinks: cup flavour colour favourite behaviour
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

Deno.test("a YAML parser finds the same values and scenarios in the bundled table", () => {
  const { subjects, values, tensions } = load(TABLE_TEXT);
  const folded = ({ about, cues, hints }) => ({ about: fold(subjects[about]), cues: fold(cues), hints: fold(hints) });
  assert.deepEqual(TABLE.values, Object.values(values).map(folded));
  assert.deepEqual(TABLE.oppositions.map(({ scenario }) => scenario), Object.values(tensions));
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
    ["version: 1", "version: 2", 1, /this version/, /version: 1/],
    ["subjects:", "topics:", 4, /Unknown key "topics"/, /subjects/],
    ["words:\n  brew: brew, steep\n", "", 1, /Missing "words"/, /Add/],
    ["$brew", "$brow", 10, /Cannot find "\$brow"/, /Did you mean "\$brew"/],
    ["grind + bean", "grind +", 14, /Cannot read "\+"/, /a \+ b/],
    ["grind + bean", '"grind"', 14, /Cannot read """/, /unquoted/],
    ["drinks\n    cues: grind", "drink\n    cues: grind", 12, /Cannot find "drink"/, /Did you mean "drinks"/],
    ["    hints: coffee espresso\n", "", 12, /Cannot read this entry/, /"hints"/],
    ["  coffee:", "  tea:", 12, /"tea" appears twice/, /Merge/],
    ["vs coffee", "vs cofee", 18, /Cannot find "cofee"/, /Did you mean "coffee"/],
    ["vs coffee", "vs tea", 18, /not two values/, /one vs another/],
    ["There is room for one machine.", ">\n    There is room.", 18, /this scenario/, /one line/],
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
