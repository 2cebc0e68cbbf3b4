import assert from "node:assert/strict";
import { preamble } from "../../lib/principles/preamble.ts";
import { resolvePrinciples } from "../../lib/principles/resolve.ts";
import { folder, project, read, ROOT, workspace } from "../support.ts";
import { listOf, PATH } from "./support.ts";

const resolved = (files) => resolvePrinciples(workspace(project({}, files)));

Deno.test("SD-002 resolution: the project's file is the only source when it has content", () => {
  const text = listOf([["Ours", "Text."]]);
  const site = workspace(folder({ [PATH]: text }));
  const active = resolvePrinciples(site);
  assert.deepEqual([active.source, active.path, active.text], ["project", PATH, text]);
  assert.doesNotMatch(preamble(site, active), /Design for/);
});

Deno.test("SD-002 resolution: with no file the defaults apply", () => {
  const { source, text, findings } = resolved({});
  assert.deepEqual([source, text, findings], ["defaults", read(ROOT, "workflows/principles.md"), []]);
});

Deno.test("SD-002 resolution: an empty file falls back to the defaults, with a warning", () => {
  const template = read(ROOT, "workflows/activities/01-frame/artifacts/principles/template.md");
  for (const text of ["", "\ufeff \r\n", "---\nddx:\n  id: p\n---\n", "# Ours\n<!-- later -->\n", template]) {
    const { source, findings } = resolved({ [PATH]: text });
    assert.deepEqual([source, findings.map(({ rule }) => rule)], ["defaults", ["principles-empty"]], text);
  }
});
