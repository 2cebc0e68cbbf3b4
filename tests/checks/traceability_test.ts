import { deepStrictEqual } from "node:assert";
import { document } from "../support.ts";
import { brief, findingsOf } from "./support.ts";

const prd = document(
  "helix.prd",
  [],
  "### Subsystem: Search and Browse\n- **FR-1** a\n- **FR-2** b\n- **FR-3** c\n### Subsystem: Billing\n- **FR-4** d\n",
);
const feature = (id, covers) =>
  document(
    id,
    ["helix.prd"],
    `**Covered PRD Subsystem(s)**: Search and Browse\n**Covered PRD Requirements**: ${covers}\n`,
  );

Deno.test("what no feature covers, and what a feature cites in vain", () => {
  const files = { "prd.md": prd, "FEAT-001.md": feature("FEAT-001", "FR-01 to FR-3, FR-9") };
  deepStrictEqual(brief(findingsOf("uncovered-requirement", files)), [
    'prd.md:9 No feature covers the subsystem "Billing"',
    'prd.md:10 No feature covers the requirement "FR-4"',
  ]);
  deepStrictEqual(brief(findingsOf("unknown-requirement", files)), ["FEAT-001.md:8 The PRD has no requirement FR-9"]);
});

Deno.test("a PRD without features yet has no gaps", () => {
  deepStrictEqual(findingsOf("uncovered-requirement", { "prd.md": prd }), []);
});

Deno.test("features that cite nothing are indeterminate, not a pass and not a wall of gaps", () => {
  const files = { "prd.md": prd, "FEAT-001.md": document("FEAT-001") };
  deepStrictEqual(findingsOf("uncovered-requirement", files), []);
  deepStrictEqual(brief(findingsOf("indeterminate", files)), [
    "prd.md:1 Cannot tell whether the features cover the PRD",
  ]);
});

Deno.test("stories belong to features by edge or by label", () => {
  const files = {
    ...Object.fromEntries([1, 2, 3].map((n) => [`FEAT-00${n}.md`, document(`FEAT-00${n}`)])),
    "US-001.md": document("US-001", ["FEAT-001"]),
    "US-002.md": document("US-002", [], "**Feature**: FEAT-002\n"),
    "US-003.md": document("US-003", [], "**Feature**: FEAT-009\n"),
  };
  deepStrictEqual(brief(findingsOf("storyless-feature", files)), ["FEAT-003.md:3 No story belongs to FEAT-003"]);
  deepStrictEqual(brief(findingsOf("unknown-requirement", files)), ["US-003.md:5 There is no feature FEAT-009"]);
});
