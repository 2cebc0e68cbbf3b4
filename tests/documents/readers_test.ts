import { ok } from "node:assert";
import * as fc from "fast-check";
import { verifyProject } from "../../lib/checks/verify.ts";
import { activeConcerns } from "../../lib/modes/concerns.ts";
import { readQueue } from "../../lib/modes/work/queue.ts";
import { project, workspace } from "../support.ts";

const PIECES = [
  ..."\n\n\n\r\t :-#>|`~*[]{}()&!%\"'\\,?".split(""),
  ...[
    "---\n",
    "ddx:\n",
    "  id: ",
    "  depends_on: ",
    "  links: ",
    "  review: ",
    "&a ",
    "*a",
    "<<: ",
    "```",
    "<!--",
    "-->",
  ],
  ...[
    "## ",
    "- [x] ",
    "**FR-1**",
    "US-1-AC1",
    "covered by ",
    "a/b.ts",
    "](",
    "%ff",
    "__proto__",
    "constructor",
    "é",
    "😀",
  ],
];
const noise = fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 40, size: "max" });
const text = fc.oneof(
  noise,
  fc.tuple(noise, noise).map(([a, b]) => `---\nddx:\n  id: A\n${a.slice(0, 12)}\n---\n${b}`),
);
const PATHS = ["prd", "FEAT-1", "US-1", "IP-1", "01-frame/principles", "01-frame/concerns"];

Deno.test("the readers never throw, whatever the text", async () => {
  await fc.assert(
    fc.property(text, (content) => {
      const space = workspace(
        project(Object.fromEntries(PATHS.map((path) => [`${path}.md`, content])), { "a.ts": "" }),
      );
      const { findings, graphs: [graph] } = verifyProject(space);
      ok(findings.every(({ line, message, help }) => line >= 1 && message && help));
      ok(graph.documents.every(({ hash }) => hash.length === 64));
      readQueue(space, graph);
      activeConcerns(space);
    }),
    { seed: 1, numRuns: 400 },
  );
});
