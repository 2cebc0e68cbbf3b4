import { deepStrictEqual, match, strictEqual } from "node:assert";
import { document, helix, project } from "../support.ts";

const prd = { "01-frame/prd.md": document("helix.prd") };
const queueOf = ({ work }) =>
  ["ready", "inProgress", "blocked", "held"].map((state) => work[state].map(({ id }) => id));

Deno.test("status reads beads by DDx's rules, from a file as people save it", async () => {
  const needs = (id) => ({ dependencies: [{ depends_on_id: id, type: "blocks" }] });
  const beads = [
    { id: "done", status: "open" },
    { id: "later", status: "open", priority: 2, ...needs("done") },
    { id: "first", status: "Open", priority: 0 },
    { id: "waits", status: "open", ...needs("first") },
    { id: "lost", status: "open", ...needs("absent") },
    { id: "started", status: "in_progress" },
    { id: "epic", status: "open", issue_type: "epic" },
    { id: "child", status: "proposed", parent: "epic" },
    { id: "dropped", status: "cancelled" },
    { id: "done", status: "closed" },
  ];
  const text = `\ufeff${beads.map((bead) => JSON.stringify(bead)).join(" \r\n")}\r\n\r\n{broken\r\n`;
  const { json, stderr } = await helix(project(prd, { ".ddx/beads.jsonl": text }), ["status", "--json"]);
  deepStrictEqual(queueOf(json), [["first", "later"], ["started"], ["lost", "waits"], ["child", "epic"]]);
  deepStrictEqual([json.work.done, json.next.mode], [1, "build"]);
  match(stderr, /beads\.jsonl:12/);
});

Deno.test("without beads, status reads the plan's checklist, and check's prompt carries it", async () => {
  const plan = [
    "- [x] **W-01** Schema",
    "- [ ] **W-02** Store\n  - Depends on: W-01",
    "- [ ] **W-03** Page\n  - Depends on: W-02",
    "- [ ] **W-04** Mail\n  - Blocked by: no provider yet",
    "- [ ] **W-05** Search\n  - Status: in progress",
    "```\n- [ ] **W-06** An example\n```",
  ].join("\n");
  const dir = project({ ...prd, "04-build/implementation-plan.md": plan });
  const { json } = await helix(dir, ["status", "--json"]);
  deepStrictEqual(queueOf(json), [["W-02"], ["W-05"], ["W-03", "W-04"], []]);
  deepStrictEqual(json.activities, { "01-frame": 1, "04-build": 1 });
  match((await helix(dir, ["prompt", "check"])).stdout, /blocked: W-04 Mail \(.*plan\.md:6\): no provider yet/);
});

Deno.test("status recommends the mode that the project needs", async () => {
  const cases = {
    input: {},
    frame: prd,
    validate: { ...prd, "a.md": document("A", ["Z"]) },
    align: { ...prd, "FEAT-1.md": document("FEAT-1", ["helix.prd"]) },
    design: { ...prd, "FEAT-1.md": document("FEAT-1") },
  };
  for (const [mode, files] of Object.entries(cases)) {
    strictEqual((await helix(project(files), ["status", "--json"])).json.next.mode, mode);
  }
});

Deno.test("a checklist's dependencies hold however it is laid out, and a finished blocker blocks nothing", async () => {
  const named = [
    "- [x] **W-1** Schema",
    "- [ ] `W-2` Store\n  - Blocked by: W-1",
    "- [ ] **W-3** Page\n\t- Depends on: W-2",
    "- [ ] **W-4** A title that\nwraps\n  - Depends on: W-2",
    "- [ ] **W-5** Mail (depends on W-2)",
  ];
  const queue = async (plan) =>
    queueOf((await helix(project({ "implementation-plan.md": plan.join("\n") }), ["status", "--json"])).json);
  deepStrictEqual(await queue(named), [["W-2"], [], ["W-3", "W-4", "W-5"], []]);
  deepStrictEqual((await queue(["- [ ] UTF-8 support", "- [ ] Search"]))[0].length, 2);
});
