import assert from "node:assert/strict";
import { parse, SAVINGS, SHAPES, titlesIn } from "./support.ts";

for (const { name, text, titles } of SHAPES) {
  Deno.test(`reads ${name} however it is saved`, () => {
    const facts = (raw) => parse(raw).principles.map(({ title, text, line }) => ({ title, text, line }));
    assert.deepEqual(titlesIn(text), titles);
    for (const [how, save] of Object.entries(SAVINGS)) assert.deepEqual(facts(save(text)), facts(text), how);
  });
}
