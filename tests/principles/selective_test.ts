import assert from "node:assert/strict";
import { preamble } from "../../lib/principles/preamble.ts";
import { resolvePrinciples } from "../../lib/principles/resolve.ts";
import { forMode } from "../../lib/principles/selective.ts";
import { folder, ROOT, workspace } from "../support.ts";
import { PATH } from "./support.ts";

const LIST = `# Principles

1. **Plain screens** — Use stock controls. <!-- modes: design, Review -->
2. **Small commits** — One change each.
   <!-- modes: build -->
3. **Say why** — Record reasons.

## Tension Resolution

- **Plain screens vs. Say why**: explain in a tooltip.
- **Principle 2 vs. Principle 3**: the body says why.
- **Small commits vs. deadlines**: split anyway.
- Otherwise pick the lesser harm.
`;

function injected(injection, mode, text = LIST) {
  const space = workspace(folder({ ".helix.yml": `injection: ${injection}\n`, [PATH]: text }));
  return preamble(space, forMode(space, resolvePrinciples(space), mode));
}

Deno.test("selective injection keeps marked and unmarked principles, with their resolutions", () => {
  const without = (pattern) => LIST.split("\n").filter((line) => !pattern.test(line)).join("\n");
  assert.ok(injected("selective", "review").includes(without(/Small commits|modes: build|Principle 2/)));
  assert.ok(injected("selective", "build").includes(without(/Plain screens/)));
});

Deno.test("selective injection cuts a whole section", () => {
  const text = "# Principles\n\n## One\n<!-- modes: build -->\n\nFirst.\n\n### Why\n\nBecause.\n\n## Two\n\nSecond.\n";
  assert.ok(injected("selective", "design", text).includes("# Principles\n\n## Two\n\nSecond.\n\nApply"));
});

Deno.test("full injection ignores the marks, and none sends nothing", () => {
  assert.ok(injected("full", "design").includes(LIST));
  assert.equal(injected("none", "design"), "");
});

Deno.test("the preamble loads neither the parser nor YAML", () => {
  const imports = (file) =>
    [...Deno.readTextFileSync(file).matchAll(/^import (?!type)[^;]*"(.+)";/gm)].flatMap(([, from]) =>
      from.startsWith(".") ? [from, ...imports(`${file.replace(/[^/]*$/, "")}${from}`)] : from
    );
  assert.deepEqual(imports(`${ROOT}/lib/principles/preamble.ts`).filter((name) => /parse|yaml/.test(name)), []);
});
