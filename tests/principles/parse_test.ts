import assert from "node:assert/strict";
import { parse, SAVINGS, SHAPES, titlesIn } from "./support.ts";

for (const { name, text, titles } of SHAPES) {
  Deno.test(`reads ${name} however it is saved`, () => {
    const facts = (raw) => parse(raw).principles.map(({ title, text, line }) => ({ title, text, line }));
    assert.deepEqual(titlesIn(text), titles);
    for (const [how, save] of Object.entries(SAVINGS)) assert.deepEqual(facts(save(text)), facts(text), how);
  });
}

const OTHER_SHAPES = {
  "underlined headings": ["Principles\n==========\n\nOne\n---\nText.\n\nTwo\n---\nText.\n", ["One", "Two"]],
  "plain bullets": ["# Principles\n\n* Keep it simple.\n* Fail fast, and loudly\n", [
    "Keep it simple",
    "Fail fast, and loudly",
  ]],
  "numbered bold paragraphs": ["# Ours\n\n**I. One**\nText.\n\n**II. Two**\nText.\n\n## Governance\nx\n", [
    "One",
    "Two",
  ]],
  "labels inside bold": ["## 1. Purpose\nx\n\n## 2. Principles\n\n- **P1 – One**: a\n- **P2 – Two**: b\n", [
    "One",
    "Two",
  ]],
  "headings with emoji": ["## 🎯 Core Principles\n\n### 🔒 1. One\na\n\n### ⚡ 2. Two\nb\n", ["One", "Two"]],
  "numbering that carries on under another heading": [
    "# C\n\n## Core Principles\n\n### I. One\na\n\n## Standards\n\n### II. Two\nb\n\n## Workflow\n\n### 1. Branch\nc\n",
    ["One", "Two"],
  ],
  "categories": [
    "# Principles\n\n## Product\n\n### One\na\n\n### Two\nb\n\n## Engineering\n\n### Three\nc\n",
    ["One", "Two", "Three"],
  ],
  "titles that look like labels": [
    "# Principles\n\n1. **Principle 1** — Text.\n2. **P95 Latency** — Text.\n3. **Tier 1** — Text.\n",
    ["Principle 1", "P95 Latency", "Tier 1"],
  ],
  "other scripts": ["# Принципы\n\n1. **Простота** — Текст.\n2. **البساطة** — نص.\n", ["Простота", "البساطة"]],
};

for (const [name, [text, titles]] of Object.entries(OTHER_SHAPES)) {
  Deno.test(`reads ${name}`, () => assert.deepEqual(titlesIn(text), titles));
}

Deno.test("a paragraph between two bold paragraphs belongs to the first", () => {
  const { principles } = parse("# Principles\n\n**1. One.** a\n\n**2. Two.** b\n\nMore.\n\n**3. Three.** c\n");
  assert.deepEqual(principles.map(({ text }) => text), ["a", "b\n\nMore.", "c"]);
});

Deno.test("no-break spaces hide no principle", () => {
  for (const { text, titles } of SHAPES) assert.deepEqual(titlesIn(text.replace(/(?<=[#.\d-]) /g, "\u00a0")), titles);
});
