import assert from "node:assert/strict";
import { readStances } from "../../../lib/principles/tensions/stance.ts";

const stanceOn = (word, text) =>
  readStances(text).flatMap(({ words, stances }) => stances.filter((_, at) => words[at] === word))[0];

for (
  const [text, wanted, refused] of [
    ["Prefer clarity to speed.", "clarity", "speed"],
    ["We value clarity over speed.", "clarity", "speed"],
    ["Clarity matters more than speed.", "clarity", "speed"],
    ["Clarity beats speed.", "clarity", "speed"],
    ["Write for clarity instead of speed.", "clarity", "speed"],
    ["Never trade clarity for speed.", "clarity", "speed"],
    ["We trade speed for clarity.", "clarity", "speed"],
    ["We don’t chase speed, and we keep clarity.", "clarity", "speed"],
    ["Mocks are forbidden; use databases.", "databases", "mocks"],
    ["Never use guilt, streaks or urgency. Be calm.", "calm", "urgency"],
    ["Nothing ships without review.", "review", "ships"],
    ["Input that does not conform is refused.", "refused", "conform"],
  ]
) {
  Deno.test(`"${text}" wants ${wanted} and turns down ${refused}`, () => {
    assert.deepEqual([stanceOn(wanted, text), stanceOn(refused, text)], [1, -1]);
  });
}

Deno.test("a concession takes no side, and a limit turns nothing down", () => {
  assert.equal(stanceOn("slower", "Be clear even when it is slower."), 0);
  assert.equal(stanceOn("fields", "No more than three fields."), 1);
});

Deno.test("code blocks, comments and link targets are not read", () => {
  const text = "Use [it](https://example.com/fast).\n<!-- fast -->\n```\nfast\n```\nStay calm.";
  assert.deepEqual([stanceOn("fast", text), stanceOn("calm", text)], [undefined, 1]);
});
