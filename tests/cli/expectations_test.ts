import { strictEqual } from "node:assert";
import { document, folder, helix } from "../support.ts";

const files = {
  "docs/prd.md":
    "\ufeff---\r\nddx:\r\n  id: helix.prd\r\n  depends_on: []\r\n  n: 3\r\n---\r\n## Summary  \r\n### Deep\r\n```\r\n## Fenced\r\n```\r\n<!--\r\n## Hidden\r\n-->\r\n## Non-Functional Requirements\r\n",
  "docs/FEAT-1.md": document("FEAT-1", ["helix.prd"], "See [[TD-1]].\n"),
  "docs/TD-1.md": document("TD-1", ["FEAT-1"]),
  "docs/.hidden": "",
  "docs/.git/config": "",
  "bad.md": "---\nddx: [\n---\n",
};

/** Each case is the verifier's subject, the text of its expectation file, and the exit code. */
const CASES = {
  "VER-01 sections": [
    ["docs/prd.md", "# note\n\n## Summary\n", 0],
    ["docs/prd.md", "\ufeffSummary \r\nNon-Functional Requirements\r\n", 0],
    ["docs/prd.md", "Summary\nRisks", 1],
    ["docs/prd.md", "Fenced", 1],
    ["docs/prd.md", "Hidden", 1],
    ["docs/prd.md", "Deep", 1],
    ["docs/prd.md", "Requirements", 1],
    ["docs/prd.md", "# only a note\n", 2],
    ["absent.md", "Summary", 2],
  ],
  "VER-02 frontmatter": [
    ["docs/prd.md", "ddx:\n  id: helix.prd\n  depends_on: <list>\n  n: <any>\n", 0],
    ["docs/prd.md", "ddx: {id: /^helix\\./, n: 3}", 0],
    ["docs/prd.md", "ddx: <map>", 0],
    ["docs/prd.md", "ddx: {n: <string>}", 1],
    ["docs/prd.md", "ddx: {status: <any>}", 1],
    ["docs/prd.md", "ddx: {id: helix}", 1],
    ["bad.md", "ddx: <any>", 1],
    ["docs/prd.md", "", 2],
    ["docs/prd.md", "ddx: [", 2],
    ["docs/prd.md", "ddx: <strnig>", 2],
    ["docs/prd.md", "ddx: /(/", 2],
  ],
  "VER-03 edges": [
    ["docs", "FEAT-* -> helix.prd\nTD-1 -> FEAT-1\nhelix.prd !-> *\n", 0],
    ["docs", "FEAT-1 !-> TD-1", 0],
    ["docs", "FEAT-1 -> TD-1", 1],
    ["docs", "TD-1 -> helix.prd", 1],
    ["docs", "ADR-* -> helix.prd", 1],
    ["docs", "TD-* !-> FEAT-*", 1],
    ["docs", "TD-1 FEAT-1", 2],
    ["docs", "\n", 2],
    ["absent", "A -> B", 2],
  ],
  "VER-04 orphans": [
    ["docs", "*.md\n.hidden\n", 0],
    ["docs", "**", 0],
    ["docs", "/*.md\n./.hidden\n", 0],
    ["docs", "*.md", 1],
    ["docs", "# nothing", 2],
  ],
};

for (const [name, cases] of Object.entries(CASES)) {
  Deno.test(name, async () => {
    await Promise.all(cases.map(async ([subject, expected, code]) => {
      const result = await helix(folder({ ...files, expected }), ["verify", name.split(" ")[1], subject, "expected"]);
      strictEqual(
        result.code,
        code,
        `${subject} against ${JSON.stringify(expected)}: ${result.stdout}${result.stderr}`,
      );
    }));
  });
}
