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
  "links in titles": ["# Principles\n\n* **[One](a.md)**: a\n* [**Two**](https://example.com) - b\n", ["One", "Two"]],
  "anchors in headings": [
    '# Principles\n\n## <a name="a"></a>1. One\na\n\n## 2. Two {#b}\nb\n\n## 3. Three <a id="c"></a>\nc\n',
    ["One", "Two", "Three"],
  ],
  "italic titles, but not a stressed word": [
    "# Tenets\n\n1) *One.* A b.\n2) _Two_ – b\n3) ***Three***: c\n4) *Never* guess\n",
    ["One", "Two", "Three", "*Never* guess"],
  ],
  "Chinese numerals": ["## 核心原则\n\n### 十、简单\na\n\n### 十一、测试\nb\n\n## 治理\nc\n", ["简单", "测试"]],
  "Chinese labels": ["## 核心原则\n\n### 原则一：简单\na\n\n### 第二条 用户第一\nb\n", ["简单", "用户第一"]],
  "a number sign in a label": ["# Ours\n\n## Principle #1: One\na\n\n## Principle #2 - Two\nb\n", ["One", "Two"]],
  "closing sections": ["# Principles\n\n## One\na\n\n## Two\nb\n\n## Contributing\nc\n\n## Credits\nd\n", [
    "One",
    "Two",
  ]],
  "asides in another language": [
    "# Principios\n\n## Propósito\nx\n\n## Uno\na\n\n## Dos\nb\n\n## Gobernanza\nx\n\n## Referencias\nx\n",
    ["Uno", "Dos"],
  ],
  "a title that starts like a footer": [
    "# Principles\n\n**One.** a\n\n**Version everything.** b\n\n**Three.** c\n\n**Version** 1.2\n",
    ["One", "Version everything", "Three"],
  ],
  "two-level numbers in any script": ["## 原则\n\n### 1.1 简单\na\n\n### 1.2 `--json`\nb\n", ["简单", "`--json`"]],
  "notes between bold lines": [
    "# Values\n\n**One**\na\n\n**Anti-pattern:** x\n\n**Two**\nb\n\n**In practice**: y\n",
    ["One", "Two"],
  ],
};

for (const [name, [text, titles]] of Object.entries(OTHER_SHAPES)) {
  Deno.test(`reads ${name}`, () => assert.deepEqual(titlesIn(text), titles));
}

Deno.test("a paragraph between two bold paragraphs belongs to the first", () => {
  const { principles } = parse("# Principles\n\n**1. One.** a\n\n**2. Two.** b\n\nMore.\n\n**3. Three.** c\n");
  assert.deepEqual(principles.map(({ text }) => text), ["a", "b\n\nMore.", "c"]);
});

Deno.test("the mark after a title is no part of the text", () => {
  const { principles } = parse("# Principes\n\n- **Un** : a\n- **Deux**\u00a0: b\n- **Trois** → c\n- **Quatre**; d\n");
  assert.deepEqual(principles.map(({ text }) => text), ["a", "b", "c", "d"]);
});

Deno.test("no-break spaces hide no principle", () => {
  for (const { text, titles } of SHAPES) assert.deepEqual(titlesIn(text.replace(/(?<=[#.\d-]) /g, "\u00a0")), titles);
});
