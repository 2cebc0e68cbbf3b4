import assert from "node:assert/strict";
import { chanceAbove } from "../../../lib/scenarios/bench/chance.ts";
import { compare } from "../../../lib/scenarios/bench/verdict.ts";
import { shares, SOURCES } from "../../../scripts/simulate_bench.ts";

/** Compares arms that are given as each metric's values. */
function judge(before, after, { targets = Object.keys(before), ...definition } = {}) {
  const readings = (arm) =>
    Object.values(arm)[0].map((_, run) => Object.fromEntries(Object.keys(arm).map((name) => [name, arm[name][run]])));
  const metrics = Object.keys(before).map((name) => ({
    name,
    unit: "",
    direction: "higher",
    tolerance: 0,
    ...definition,
  }));
  return compare(readings(before), readings(after), { metrics, targets });
}

const flat = (value, runs = 5) => Array(runs).fill(value);
const [LOW, HIGH] = [[70, 72, 71, 69, 73], [80, 83, 79, 81, 82]];

Deno.test("the rank test agrees with trying every split, ties included", () => {
  const wins = (a, b) => a.flatMap((x) => b.map((y) => Math.sign(x - y))).reduce((sum, sign) => sum + sign);
  for (
    const [sample, others] of [[HIGH, LOW], [[1, 1, 0, 1, 1], [0, 1, 0, 0, 0, 1]], [[3, 1, 4, 1, 5], [2, 7, 1, 4, 2]]]
  ) {
    const all = [...sample, ...others];
    const splits = Array.from(
      { length: 2 ** all.length },
      (_, mask) => [1, 0].map((side) => all.filter((_, index) => (mask >> index & 1) === side)),
    ).filter(([a]) => a.length === 5);
    const asHigh = splits.filter(([a, b]) => wins(a, b) >= wins(sample, others));
    assert.equal(chanceAbove(sample, others), asHigh.length / splits.length);
  }
  assert.deepEqual([chanceAbove(HIGH, LOW), chanceAbove(flat(1), flat(1))], [1 / 252, 1]);
});

Deno.test("a clear move is kept or cut, by the metric's direction", () => {
  assert.equal(judge({ a: LOW }, { a: HIGH }).verdict, "keep");
  assert.equal(judge({ a: HIGH }, { a: LOW }).reason, "a got worse");
  assert.equal(judge({ a: LOW }, { a: HIGH }, { direction: "lower" }).verdict, "cut");
  assert.equal(judge({ a: HIGH }, { a: LOW }, { direction: "lower" }).verdict, "keep");
});

Deno.test("with no variance, any move beyond the tolerance counts, and none is a cut", () => {
  assert.equal(judge({ a: flat(0) }, { a: flat(1) }).verdict, "keep");
  assert.equal(judge({ a: flat(0.1) }, { a: flat(0.1) }).reason, "no metric improved");
  assert.equal(judge({ a: flat(0.1, 7) }, { a: flat(0.1) }).metrics[0].effect, "same");
  assert.equal(judge({ a: flat(90) }, { a: flat(92) }, { tolerance: 2 }).verdict, "cut");
});

Deno.test("noise and one lucky run are inconclusive", () => {
  assert.equal(judge({ a: LOW }, { a: [71, 74, 70, 72, 73] }).verdict, "inconclusive");
  assert.equal(judge({ a: flat(0) }, { a: [0, 0, 1000, 0, 0] }).verdict, "inconclusive");
});

Deno.test("a gain does not pay for a loss elsewhere", () => {
  assert.equal(judge({ a: LOW, tests: flat(1) }, { a: HIGH, tests: flat(0) }, { targets: ["a"] }).verdict, "cut");
  assert.equal(judge({ a: LOW, tests: flat(1) }, { a: HIGH, tests: [1, 0, 0, 1, 0] }).verdict, "inconclusive");
});

Deno.test("a named target needs less evidence, and no other metric can earn the keep", () => {
  const [before, after] = [{ a: [0, 0, 0, 0, 1], b: LOW, c: LOW }, { a: flat(1), b: LOW, c: LOW }];
  assert.equal(judge(before, after).verdict, "inconclusive");
  assert.equal(judge(before, after, { targets: ["a"] }).verdict, "keep");
  assert.equal(judge(before, { ...before, b: HIGH }, { targets: ["a"] }).verdict, "cut");
});

Deno.test("too few runs give no verdict", () => {
  assert.throws(() => judge({ a: flat(0, 4) }, { a: flat(1, 9) }), /No verdict from 4 runs/);
  const many = Object.fromEntries([..."abcdefghijklm"].map((name) => [name, LOW]));
  assert.throws(() => judge(many, many), /with 13 metrics, these runs cannot clear/);
});

Deno.test("at most 5% of changes that do nothing are kept, and most large gains are", () => {
  for (const source of Object.keys(SOURCES)) {
    for (const [metrics, targets] of [[1, 1], [6, 6], [6, 1]]) {
      const { keep } = shares({ source, metrics, targets, runs: 5, shift: 0, benches: 2000 });
      assert.ok(keep <= 0.05, `${source}, ${targets} of ${metrics} metrics: ${keep}`);
    }
  }
  assert.ok(shares({ source: "normal", metrics: 6, targets: 6, runs: 5, shift: 3, benches: 500 }).keep > 0.5);
});
