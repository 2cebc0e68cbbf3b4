import { deepStrictEqual, match, strictEqual } from "node:assert";
import { document, helix, project, read } from "../support.ts";

const create = async (dir, ...args) => (await helix(dir, ["new", ...args, "--json"])).json;

Deno.test("new takes the next number, and declares edges only to documents that exist", async () => {
  const dir = project({ "01-frame/features/F-007-old.md": "# No id\n" });
  const first = await create(dir, "feature", "Crème brûlée: ../x");
  deepStrictEqual([first.id, first.path, first.dependsOn], [
    "FEAT-008",
    "docs/helix/01-frame/features/FEAT-008-crème-brûlée-x.md",
    [],
  ]);
  await create(dir, "prd");
  deepStrictEqual((await create(dir, "feature", "Next")).dependsOn, ["helix.prd"]);
  deepStrictEqual((await create(dir, "story", "Post", "--for", "FEAT-009")).dependsOn, ["FEAT-009"]);
});

Deno.test("a design declares its edge to principles that have an id", async () => {
  const dir = project({ "01-frame/principles.md": document("helix.principles", [], "1. **Ship small** — Always.\n") });
  deepStrictEqual((await create(dir, "adr", "Cache")).dependsOn, ["helix.principles"]);
});

Deno.test("new never overwrites", async () => {
  const dir = project({ "01-frame/prd.md": "Mine" });
  strictEqual((await helix(dir, ["new", "prd"])).code, 1);
  strictEqual(read(dir, "docs/helix/01-frame/prd.md"), "Mine");
});

Deno.test("several at once get different numbers", async () => {
  const dir = project();
  const made = await Promise.all(["a", "b", "c", "d"].map((title) => create(dir, "adr", title)));
  deepStrictEqual(made.map(({ id }) => id).sort(), ["ADR-001", "ADR-002", "ADR-003", "ADR-004"]);
});

Deno.test("a title stays text", async () => {
  const dir = project();
  const { path } = await create(dir, "adr", "$& {{id}}\n---");
  match(read(dir, path), /^# ADR-001: \$& \{\{id\}\} ---$/m);
});

Deno.test("a mistyped type gets the nearest", async () => {
  match((await helix(project(), ["new", "featrue", "x"])).stderr, /Did you mean "feature"/);
});
