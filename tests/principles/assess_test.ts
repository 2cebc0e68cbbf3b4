import assert from "node:assert/strict";
import { assessPrinciples } from "../../lib/principles/assess.ts";
import { readPrinciplesText, resolvePrinciples } from "../../lib/principles/resolve.ts";
import { project, workspace } from "../support.ts";
import { CAREFUL, FAST, listOf, neutral, pairsIn, PATH } from "./support.ts";

const site = workspace(project());
const assess = (text) => assessPrinciples(site, readPrinciplesText("project", PATH, text));
const rules = (text) => assess(text).findings.map(({ rule }) => rule);
const states = (text) => assess(text).tensions.map(({ a, b, resolved }) => [a.title, b.title, resolved]);

Deno.test("the five defaults pass with their own resolutions", () => {
  const { principles, tensions, findings } = assessPrinciples(site, resolvePrinciples(site));
  assert.deepEqual([principles.length, tensions.map(({ resolved }) => resolved), findings], [
    5,
    [true, true, true],
    [],
  ]);
});

Deno.test("SD-002 tensions: a conflicting pair is flagged with a scenario until a resolution addresses it", () => {
  const { tensions: [{ scenario }], findings } = assess(listOf([FAST, CAREFUL]));
  assert.deepEqual(findings.map(({ rule, line }) => [rule, line]), [["principles-tension", 6]]);
  assert.ok(scenario.length > 30 && findings[0].message.includes(scenario));
  const settled = listOf([FAST, CAREFUL], "- **Ship fast vs. Test everything**: tests win for billing.");
  assert.deepEqual([states(settled), rules(settled)], [[["Ship fast", "Test everything", true]], []]);
});

Deno.test("SD-002 tensions: a compatible pair is not flagged", () => {
  assert.deepEqual(states(listOf([CAREFUL, ["Validate your work", "Verify each change with a test."]])), []);
});

const THREE = [FAST, CAREFUL, ...neutral(1)];

Deno.test("an entry covers a pair by full titles, shortened titles or numbers, in any shape", () => {
  for (
    const entry of [
      "- **test EVERYTHING vs ship fast**: Text.",
      "- **Shipping vs. Testing**: Text.",
      "- **Ship fast (1) vs Test everything (2)**: Text.",
      "- **Principle 1 vs. Principle 2.** Text.",
      "- **#2 ↔ #1** — Text.",
      "- **Ship fast** vs. **Test everything**: Text.",
      '### "Ship fast" versus "Test everything"\n\nText.',
      "| A | B | Resolution |\n|-|-|-|\n| Ship fast | Test everything | Text. |",
      "When Ship fast and Test everything conflict, the second wins.",
    ]
  ) assert.deepEqual(states(listOf(THREE, entry)), [["Ship fast", "Test everything", true]], entry);
});

Deno.test("a blanket rule, an unknown side, a comment or a missing strategy covers no pair", () => {
  for (
    const entry of [
      "When principles conflict, pick the lesser harm.",
      "- **Ship fast vs. deadline pressure**: Text.",
      "<!-- - **Ship fast vs. Test everything**: Text. -->",
      "- **Ship fast vs. Test everything**: TBD",
      "- **Ship fast vs. Test everything**: [TODO: decide]",
    ]
  ) assert.deepEqual(rules(listOf(THREE, entry)).filter((rule) => /tension/.test(rule)), ["principles-tension"], entry);
});

Deno.test("a shortened title that fits two principles names neither", () => {
  const list = [["Design for change", "a"], ["Design for people", "b"], ["Count", "c"]];
  assert.deepEqual(pairsIn(listOf(list, "- **Design vs. Count**: x", "- **People vs. Count**: y")), [
    "Design for people / Count",
  ]);
});

Deno.test("SD-002 size ceiling: advice starts at 8, 12 and 15", () => {
  const advice = (size) => assess(listOf(neutral(size))).findings.map(({ message }) => message.replace(/^.*?\. /, ""));
  const warn = "Consider whether all of these are decision-changing.";
  const nudge = "The Agile Manifesto has 12 and most teams can name maybe 4-5. Consider consolidating.";
  const prune =
    "This has grown beyond a decision framework into a wish list. Strongly recommend pruning to the principles that actually change decisions.";
  assert.deepEqual([7, 8, 11, 12, 14, 15, 40].map(advice), [[], [warn], [warn], [nudge], [nudge], [prune], [prune]]);
});

Deno.test("a principle that defeats the method draws a warning, and one that upholds it does not", () => {
  const harms = (text) => rules(listOf([["Ours", text]])).includes("principles-harmful");
  const harmful = ["Never write tests.", "Never validate anything.", "Skip code review.", "Specs are a waste of time."];
  const sound = ["Never skip tests.", "No tests, no merge.", "Never write tests after the code.", "Do not test mocks."];
  assert.deepEqual([...harmful, ...sound].filter(harms), harmful);
  assert.deepEqual(rules(listOf([["No Testing (NON-NEGOTIABLE)", "A prototype."]])), ["principles-harmful"]);
});

Deno.test("a secret draws a warning that does not repeat it", () => {
  const token = `ghp_${"a1".repeat(18)}`;
  const { findings } = assess(listOf([["Deploy", `Use ${token}.`], ["Safe", "A password is never logged."]]));
  assert.deepEqual(findings.map(({ rule, line }) => [rule, line]), [["principles-secret", 5]]);
  assert.ok(!JSON.stringify(findings).includes(token));
});

Deno.test("an unfilled template, unrecognised text and an unknown mode are each named", () => {
  const template = "# [PROJECT_NAME]\n\n## Core Principles\n\n### [PRINCIPLE_1_NAME]\n[PRINCIPLE_1_DESCRIPTION]\n";
  assert.deepEqual(rules(template), ["principles-placeholder"]);
  assert.deepEqual(rules("# Ours\n\nWe believe in small software.\n"), ["principles-unrecognised"]);
  assert.deepEqual(rules(listOf([["One", "Text. <!-- modes: desing -->"]])), ["principles-unknown-mode"]);
});

Deno.test("the tensions among 500 principles grow with their number, not with their pairs", () => {
  const many = Array.from({ length: 500 }, (_, n) => [`${[FAST, CAREFUL][n % 2][0]} ${n}`, [FAST, CAREFUL][n % 2][1]]);
  const { principles, tensions } = assess(listOf(many));
  assert.equal(principles.length, 500);
  assert.ok(tensions.length >= 250 && tensions.length <= 2500, String(tensions.length));
});
