import { deepStrictEqual, match, strictEqual } from "node:assert";
import { document, helix, project, read, tree, write } from "../support.ts";

const metric = (command, more = "") => `name: coverage\nunit: "%"\ndirection: higher\ncommand: ${command}\n${more}`;
const METRIC = "docs/helix/06-iterate/metrics/coverage.yaml";

function measured(value, more = "tolerance: 0.5\n") {
  return project({}, {
    ".helix.yml": `gates:\n  - {name: coverage, metric: ${METRIC}, timeout: 1}\n`,
    [METRIC]: metric("[cat, value]", more),
    value: `METRIC coverage=${value}\n`,
  });
}
const measure = (dir, value) => write(dir, { value: `METRIC coverage=${value}\n` });
const code = async (dir, ...args) => (await helix(dir, ["gate", ...args])).code;
const ratchet = (dir) => JSON.parse(read(dir, ".helix/ratchets.json")).ratchets.coverage;

Deno.test("a ratchet holds within its tolerance, and rises only on request", async () => {
  const dir = measured(80);
  strictEqual(await code(dir), 1);
  strictEqual(await code(dir, "--raise"), 0);
  strictEqual(await code(measure(dir, 79.5)), 0);
  strictEqual(await code(measure(dir, 79.4)), 1);
  strictEqual(await code(dir, "--raise"), 1);
  strictEqual(await code(measure(dir, 90)), 0);
  strictEqual(ratchet(dir).floor, 80);
  await code(dir, "--raise");
  strictEqual(ratchet(dir).floor, 90);
});

Deno.test("a floor is lowered only with a recorded reason", async () => {
  const dir = measured(70, "baseline: 80\n");
  strictEqual(await code(dir, "lower", "coverage", "70"), 2);
  strictEqual(await code(dir, "lower", "coverage", "95", "--reason", "Hope"), 1);
  strictEqual(await code(dir, "lower", "coverage", "70", "--reason", "Parser replaced"), 0);
  deepStrictEqual(ratchet(dir).lowered.map(({ from, to, reason }) => [from, to, reason]), [[
    80,
    70,
    "Parser replaced",
  ]]);
  strictEqual(await code(dir), 0);
});

const FAILURES = [
  ["fails", "'echo METRIC coverage=99; exit 3'", /exit code 3/],
  ["times out", "[sleep, 30]", /timed out/],
  ["prints no value", "[echo, METRIC other=99]", /no value/],
  ["does not exist", "[no-such-program]", /no-such-program/],
];
for (const [name, command, reason] of FAILURES) {
  Deno.test(`a metric command that ${name} fails the gate`, async () => {
    const result = await helix(write(measured(0), { [METRIC]: metric(command, "baseline: 1\n") }), ["gate"]);
    strictEqual(result.code, 1);
    match(result.stdout, reason);
  });
}

Deno.test("only listed commands run, and none in a dry run or in verify", async () => {
  const dir = project({}, {
    ".helix.yml": "gates:\n  - {name: a11y, concern: a11y-wcag-aa, run: [touch, 'ran; $x']}\n",
    [METRIC]: metric("[touch, unlisted]"),
  });
  const made = () => Object.keys(tree(dir)).filter((path) => !/helix/.test(path));
  await helix(dir, ["verify"]);
  strictEqual((await helix(dir, ["gate", "--dry-run", "--json"])).json.converged, false);
  deepStrictEqual(made(), []);
  strictEqual((await helix(dir, ["gate", "--json"])).json.converged, true);
  deepStrictEqual(made(), ["ran; $x"]);
});

Deno.test("MG-02: a review's SHIP does not converge until its finding class has a gate", async () => {
  const dir = project({ "06-iterate/reviews/RV-1.md": "Verdict: SHIP\n\n- Class: unescaped-html\n" }, {
    ".helix.yml": "gates:\n  - {name: tests, run: ['true']}\n",
  });
  match((await helix(dir, ["gate"])).stdout, /FAIL +finding classes +unescaped-html/);
  strictEqual(await code(dir, "class", "unescaped-html", "--gate", "wishes"), 1);
  strictEqual(await code(dir, "class", "unescaped-html", "--gate", "stale"), 1);
  strictEqual(await code(dir, "class", "unescaped-html", "--gate", "tests"), 0);
  strictEqual((await helix(dir, ["gate", "--json"])).json.converged, true);
  strictEqual(await code(write(dir, { ".helix.yml": "" })), 1);
});

Deno.test("MG-03: a phantom claim fails the gate, even from the baseline", async () => {
  const dir = project({ "a.md": document("A", [], "Covered by `tests/gone.test.ts`.\n") }, { "src/a.ts": "" });
  await helix(dir, ["verify", "--write-baseline"]);
  const result = await helix(dir, ["gate"]);
  strictEqual(result.code, 1);
  match(result.stdout, /ASSERTED_UNBACKED: tests\/gone\.test\.ts/);
});

Deno.test("an infinite value is no measurement", async () => {
  strictEqual(await code(measured("1e999", "baseline: 80\n")), 1);
});

Deno.test("claims that could not be checked fail nothing, but the work has not converged", async () => {
  const { json } = await helix(project({ "TD-001.md": "Covered by `TestSave`." }), ["gate", "--json"]);
  deepStrictEqual([json.passed, json.converged], [true, false]);
});
