import assert from "node:assert/strict";
import { detectTensions } from "../../../lib/principles/tensions/detect.ts";
import { measure } from "../../../scripts/measure_tensions.ts";
import { read, ROOT } from "../../support.ts";
import { pairsIn, parse, SHAPES } from "../support.ts";
import { pairs, principles, TABLE } from "./support.ts";

const FAST = "Move fast: Ship today and fix it tomorrow.";
const SURE = "Be thorough: Every release passes a full manual regression.";

Deno.test("opposed values are reported once, in order, with a scenario", () => {
  const given = principles(SURE, "Dark mode: Each screen has both themes.", FAST);
  const [tension, ...others] = detectTensions(TABLE, given);
  assert.deepEqual([tension.a, tension.b, others], [given[0], given[2], []]);
  assert.match(tension.scenario, /ready today/);
});

Deno.test("which side a sentence prefers decides the answer", () => {
  const readable = "Readable code: Write for the maintainer.";
  assert.equal(pairs(readable, "Performance over readability: Tune the code.").length, 1);
  assert.deepEqual(pairs(readable, "Readability over performance: Tune the code."), []);
});

Deno.test("a value that is named only to be turned down is not held", () => {
  const calm = "Respect attention: We send a notification only when a user must act.";
  assert.equal(pairs(calm, "Habits: We use streaks to drive engagement.").length, 1);
  assert.deepEqual(pairs(calm, "Honesty: We never use streaks to drive engagement."), []);
});

Deno.test("a flat contradiction is found on a subject that the table lacks", () => {
  const [{ scenario }] = detectTensions(TABLE, principles("Mapping: Always use an ORM.", "SQL: Never use an ORM."));
  assert.match(scenario, /"orm"/);
  assert.equal(pairs("Teachers before parents: They matter.", "Parents before teachers: They pay.").length, 1);
  assert.deepEqual(pairs("Mapping: Never use an ORM.", "SQL: Avoid an ORM."), []);
  assert.deepEqual(pairs("Reports: Use an ORM for reports.", "Billing: Never use an ORM for billing."), []);
});

Deno.test("empty, foreign and odd text raises nothing", () => {
  assert.deepEqual(pairs(), []);
  assert.deepEqual(
    pairs(": ", "小さく作る: 必要になるまで機能を足さない。", "constructor: __proto__ toString $all", FAST),
    [],
  );
});

Deno.test("the defaults' own resolutions cover what is found in them", () => {
  const text = read(ROOT, "workflows/principles.md");
  const found = detectTensions(TABLE, parse(text).principles).map(({ a, b }) => `${a.title} / ${b.title}`);
  assert.deepEqual(found, ["Design for change / Design for simplicity"]);
  assert.ok(pairsIn(text).includes(found[0]));
});

Deno.test("everyday additions to the defaults raise no alarm", () => {
  const defaults = parse(read(ROOT, "workflows/principles.md")).principles;
  const additions = principles(
    "Work offline: Every page opens without a network.",
    "Privacy first: We collect as little as we can.",
    "Fail fast: Bad arguments raise at once instead of corrupting state.",
    "Validate input: Never trust what comes from the client.",
    "Sensible defaults: It works with no configuration.",
    "Plain language: We write so that a newcomer can follow.",
    "Deploy on green: Passing builds go to production with no manual step.",
    "Respect local formats: Dates and currencies follow the user's locale.",
  );
  const flagged = additions.filter((added) => detectTensions(TABLE, [...defaults, added]).some(({ b }) => b === added));
  assert.deepEqual(flagged, []);
});

Deno.test("the sample files of every shape raise no alarm", () => {
  for (const { name, text } of SHAPES) assert.deepEqual(detectTensions(TABLE, parse(text).principles), [], name);
});

Deno.test("whole files raise under one false alarm in two", () => {
  const { samples, falseAlarms, missed } = measure(`${ROOT}/fixtures/tension-files.jsonl`);
  assert.ok(falseAlarms.length < samples / 2, falseAlarms.join("\n"));
  assert.deepEqual(missed, []);
});

for (
  const [name, precision, recall] of [
    ["tension-pairs", 0.9, 0.95],
    ["tension-pairs-1", 0.85, 0.85],
    ["tension-pairs-2", 0.9, 0.85],
    ["tension-pairs-3", 0.9, 0.85],
    ["tension-pairs-4", 0.9, 0.85],
    ["tension-pairs-5", 0.9, 0.85],
    ["tension-pairs-6", 0.9, 0.85],
    // Held out: fitting the table to these would make their figures in docs/tensions.md untrue.
    ["tension-pairs-7", 0.9, 0.6],
    ["tension-pairs-8", 0.9, 0.8],
  ]
) {
  Deno.test(`${name} keeps a precision of ${precision} and a recall of ${recall}`, () => {
    const { found, falseAlarms, missed } = measure(`${ROOT}/fixtures/${name}.jsonl`);
    assert.ok(found.length / (found.length + falseAlarms.length) >= precision, falseAlarms.join("\n"));
    assert.ok(found.length / (found.length + missed.length) >= recall, missed.join("\n"));
  });
}

Deno.test("500 principles that all collide give a few pairs each", () => {
  const many = principles(...Array.from({ length: 500 }, (_, at) => at % 2 ? FAST : SURE));
  const found = detectTensions(TABLE, many);
  assert.equal(new Set(found.flatMap(({ a, b }) => [a, b])).size, 500);
  assert.ok(found.length <= 5 * 500);
});

Deno.test("a very long principle is still read", () => {
  const long = `Move fast: ${"Ship every change today, and never wait for a manual review of it. ".repeat(3000)}`;
  assert.equal(pairs(long, SURE).length, 1);
});
