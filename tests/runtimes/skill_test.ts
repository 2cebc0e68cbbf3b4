import assert from "node:assert/strict";
import { loadCatalog } from "../../lib/documents/catalog.ts";
import { loadConcernLibrary } from "../../lib/documents/concern_library.ts";
import { loadModes } from "../../lib/modes/modes.ts";
import { bundledContent } from "../../lib/project/content.ts";
import { skillFiles } from "../../lib/runtimes/skill.ts";

const files = skillFiles(bundledContent);

Deno.test("every reference that the skill mentions is in it", () => {
  const names = {
    "<mode>": loadModes(bundledContent).map(({ name }) => name),
    "<type>": [...loadCatalog(bundledContent).keys()],
    "<name>": loadConcernLibrary(bundledContent).map(({ name }) => name),
  };
  const mentions = [...files].flatMap(([from, text]) =>
    [...text.matchAll(/references\/[\w<>/.-]*\w/g)].map(([path]) => ({ from, path }))
  );
  assert.ok(mentions.length > 30);
  for (const { from, path } of mentions) {
    const [slot] = /<\w+>/.exec(path) ?? [];
    for (const wanted of slot ? names[slot].map((name) => path.replace(slot, name)) : [path]) {
      assert.ok(files.has(wanted), `${from} mentions ${wanted}`);
    }
  }
});

Deno.test("no file is long enough for Codex to cut, and only one is a SKILL.md", () => {
  for (const [path, text] of files) assert.ok(new TextEncoder().encode(text).length < 20_000, path);
  assert.deepEqual([...files.keys()].filter((path) => path.endsWith("SKILL.md")), ["SKILL.md"]);
});

Deno.test("a type's page is enough to write the document without helix", () => {
  const page = files.get("references/types/adr.md");
  assert.match(page, /docs\/helix\/02-design\/adr\/ADR-\{number\}-\{slug\}\.md/);
  assert.match(page, /Upstream types: architecture, prd/);
  assert.match(page, /---\nddx:\n {2}id: \{\{id\}\}\n {2}status: draft\n/);
  assert.ok(page.includes(bundledContent.read("workflows/activities/02-design/artifacts/adr/template.md").trim()));
  assert.match(files.get("references/types.md"), /\| adr \| `02-design\/adr\/.*` \| Context; Decision;/);
});
