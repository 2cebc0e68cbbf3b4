import assert from "node:assert/strict";
import { junit } from "../../lib/scenarios/junit.ts";
import { parityOf } from "../../lib/scenarios/parity.ts";
import { checkResult, resultOf } from "../../lib/scenarios/result.ts";

const subject = (runtime, tier = "live") => ({ scenario: { id: "S", name: "s", core: false }, runtime, tier });
const shaped = (runtime, facts, tier) => ({ ...resultOf(subject(runtime, tier), []), structure: [...facts] });

Deno.test("a result with no checks is no pass", () => {
  assert.equal(resultOf(subject("ddx"), []).result, "fail");
});

Deno.test("JUnit counts each verdict, and keeps an agent's words as text", () => {
  const xml = junit([
    resultOf(subject("codex-cli"), [checkResult("Fine", [])]),
    resultOf(subject("codex-cli"), [checkResult("Says", ['</failure> & "]]>\x1b\ud800'])]),
    resultOf(subject("ddx"), [], "not-installed"),
  ]);
  const text = "Says: &#60;/failure&#62; &#38; &#34;]]&#62;\ufffd\ufffd";
  assert.ok(xml.includes(`<failure message="${text}">${text}</failure>`), xml);
  assert.ok(xml.includes('<testsuites name="helix scenarios" tests="3" failures="1" skipped="1">'));
  assert.ok(xml.includes('<testsuite name="live.codex-cli" tests="2" failures="1" skipped="0">'));
  assert.ok(xml.includes('<skipped message="ddx:not-installed"/>'));
});

Deno.test("runtimes agree from four shared facts in five", () => {
  const [near] = parityOf([shaped("a", "vwxyz"), shaped("b", "vwxy")]);
  assert.deepEqual([near.overlap, near.agree, near.differences], [0.8, true, [{ fact: "z", runtimes: ["a"] }]]);
  assert.equal(parityOf([shaped("a", "wxyz"), shaped("b", "wxy")])[0].agree, false);
});

Deno.test("parity needs two runs, and never compares a script with a model", () => {
  assert.deepEqual(parityOf([shaped("a", "x"), { ...shaped("b", "x"), result: "skip" }]), []);
  const mixed = [shaped("a", "x"), shaped("b", "y", "scripted"), shaped("c", "x", "manual")];
  assert.deepEqual(parityOf(mixed).map(({ runtimes, agree }) => [runtimes, agree]), [[["a", "c"], true]]);
});
