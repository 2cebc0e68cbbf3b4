import assert from "node:assert/strict";
import { CAREFUL, FAST, listOf, neutral, pairsIn, PATH, SHAPES, titlesIn } from "../principles/support.ts";
import { document, folder, helix, project, read, tree } from "../support.ts";

const DEFAULTS = [
  "Design for change",
  "Design for simplicity",
  "Validate your work",
  "Make intent explicit",
  "Prefer reversible decisions",
];

const frame = (dir, ...args) => helix(dir, ["frame", ...args]);

Deno.test("SD-002 bootstrap: the defaults and the three questions, then the answers, and never again", async () => {
  const dir = folder({ ".git/HEAD": "" });
  const first = await frame(dir);
  assert.deepEqual([first.code, titlesIn(read(dir, PATH))], [0, DEFAULTS]);
  for (const words of ["value most?", "consistently lean toward?", "help you avoid?", "--values"]) {
    assert.ok(first.stdout.includes(words), words);
  }
  const answers = ["Recipes are never lost", "Ship fast, fix later", "we rewrote billing in one go"];
  const flags = ["--values", "--tradeoffs", "--mistakes"].flatMap((flag, index) => [flag, answers[index]]);
  const { json } = await frame(dir, ...flags, "--drop", "Design for simplicity", "--json");
  assert.deepEqual(json.principles.slice(0, 4).map(({ title }) => title), DEFAULTS.toSpliced(1, 1));
  assert.deepEqual(json.principles.slice(4).map(({ text }, index) => text.endsWith(answers[index])), [
    true,
    true,
    true,
  ]);
  assert.ok(json.tensions.some(({ a, resolved }) => a === "Validate your work" && !resolved));
  const written = read(dir, PATH);
  assert.doesNotMatch(written, /simplicity/);
  assert.match(written, /^---\nddx:\n {2}id: helix\.principles\n---\n/);
  assert.deepEqual([(await frame(dir, "--values", "Other")).code, (await frame(dir)).code], [1, 0]);
  assert.deepEqual(tree(dir), { [PATH]: written });
});

Deno.test("the defaults do not return when every one is dropped", async () => {
  const dir = folder({ ".git/HEAD": "" });
  await frame(dir, ...DEFAULTS.flatMap((title) => ["--drop", title]));
  const { source, principles, findings } = (await frame(dir, "--json")).json;
  assert.deepEqual([source, principles, findings], ["project", [], []]);
  const empty = read(dir, PATH);
  await frame(dir, "add", "Only", "Text.");
  assert.deepEqual([titlesIn(read(dir, PATH)), /no principles/.test(read(dir, PATH))], [["Only"], false]);
  await frame(dir, "remove", "Only");
  assert.equal(read(dir, PATH), empty);
});

Deno.test("bootstrapping an empty file keeps its frontmatter, comments and line ends", async () => {
  const dir = folder({ [PATH]: "---\r\ndun:\r\n  id: ours\r\n---\r\n<!-- Ask the team -->\r\n" });
  await frame(dir);
  assert.match(read(dir, PATH), /^---\r\ndun:\r\n {2}id: ours\r\n---\r\n<!-- Ask the team -->\r\n\r\n# Principles\r\n/);
});

Deno.test("--from adopts a file and reports its open tensions, but never over the project's own", async () => {
  const dir = project({}, { "draft.md": listOf([FAST, CAREFUL]), "other.md": listOf([FAST]), "empty.md": "# Ours\n" });
  assert.equal((await frame(dir, "--from", "empty.md")).code, 2);
  const unfilled = folder({
    "template.md": "## Core Principles\n\n### [PRINCIPLE_1_NAME]\n[PRINCIPLE_1_DESCRIPTION]\n",
  });
  assert.equal((await frame(dir, "--from", `${unfilled}/template.md`)).code, 2);
  const { code, stderr } = await frame(dir, "--from", "draft.md");
  assert.deepEqual([code, /"Ship fast" and "Test everything" may pull apart/.test(stderr)], [0, true]);
  assert.equal((await frame(dir, "--from", "other.md")).code, 1);
  assert.ok(read(dir, PATH).endsWith(listOf([FAST, CAREFUL])));
});

Deno.test("SD-002 criterion 5: an addition in tension is refused until it has a resolution", async () => {
  const dir = folder({ [PATH]: listOf([FAST]) });
  const { code, stdout, stderr } = await frame(dir, "add", ...CAREFUL);
  assert.deepEqual([code, read(dir, PATH)], [1, listOf([FAST])]);
  assert.match(stdout, /"Ship fast" and "Test everything" may pull apart\.\n {2}\S.{30,}/);
  assert.match(stderr, /--resolution/);
  assert.equal((await frame(dir, "add", ...CAREFUL, "--resolution", " ")).code, 2);
  assert.equal((await frame(dir, "add", ...CAREFUL, "--resolution", "Tests win.")).code, 0);
  assert.equal(read(dir, PATH), listOf([FAST, CAREFUL], "- **Ship fast vs. Test everything**: Tests win."));
});

Deno.test("an edit that brings a tension is refused, and the pair can be recorded as compatible", async () => {
  const dir = folder({ [PATH]: listOf([FAST, ...neutral(1)]) });
  const edit = ["edit", "2", "--title", CAREFUL[0], "--text", CAREFUL[1], "--json"];
  const refused = await frame(dir, ...edit);
  assert.deepEqual([refused.code, refused.json.changed, refused.json.tensions[0].a], [1, false, FAST[0]]);
  const { json } = await frame(dir, ...edit, "--compatible");
  assert.deepEqual([json.changed, json.findings], [true, []]);
  assert.match(read(dir, PATH), /Ship fast vs\. Test everything\*\*: Compatible\./);
});

Deno.test("a tension that helix missed can be declared, and its orphan removed later", async () => {
  const dir = folder({ [PATH]: listOf(neutral(2)) });
  const add = ["add", "Bare walls", "Leave them.", "--tension-with", "2"];
  assert.equal((await frame(dir, ...add)).code, 1);
  await frame(dir, ...add, "--resolution", "Paint indoors.");
  await frame(dir, "resolve", "1", "Colour 2", "The first.");
  assert.deepEqual(pairsIn(read(dir, PATH)), ["Colour 2 / Bare walls", "Colour 1 / Colour 2"]);
  assert.match((await frame(dir, "remove", "3")).stderr, /orphaned\n.*frame remove 'Colour 2 vs\. Bare walls'/);
  await frame(dir, "remove", "Colour 2 vs. Bare walls");
  assert.equal(read(dir, PATH), listOf(neutral(2), "- **Colour 1 vs. Colour 2**: The first."));
});

Deno.test("SD-002 criterion 6: a change names the documents that it made stale", async () => {
  const dir = project({
    "01-frame/principles.md": listOf(neutral(2)),
    "01-frame/prd.md": document("prd"),
    "02-design/adr/ADR-001-store.md": document("ADR-001"),
  });
  await helix(dir, ["stamp", "--all"]);
  assert.match((await frame(dir, "edit", "1", "--text", "Paint it twice.")).stdout, /Made stale: ADR-001\./);
});

Deno.test("size, harm and secrets draw warnings, and never block", async () => {
  const dir = folder({ [PATH]: listOf(neutral(7)) });
  const { code, stderr } = await frame(dir, "add", "Never write tests", `Use ghp_${"a1".repeat(18)}.`);
  assert.deepEqual([code, stderr.match(/principles-\w+/g).sort()], [0, [
    "principles-harmful",
    "principles-secret",
    "principles-size",
  ]]);
});

Deno.test("text may start with a dash, but a mistyped flag or command changes nothing", async () => {
  const dir = folder({ [PATH]: listOf(neutral(1)) });
  for (
    const args of [["add", "A", "--resolutoin"], ["remov", "1"], ["add", "A", "b", "--drop", "1"], ["edit", "1"], [
      "edit",
      "1",
      "--text",
      "",
    ]]
  ) {
    assert.deepEqual([(await frame(dir, ...args)).code, read(dir, PATH)], [2, listOf(neutral(1))], args.join(" "));
  }
  assert.equal(
    (await frame(dir, "add", "Rules", "- one\n---\n- two", "--json")).json.principles[1].text,
    "- one\n---\n- two",
  );
});

Deno.test("a constitution that the marker names is edited where it lies", async () => {
  const path = ".specify/memory/constitution.md";
  const dir = folder({
    [path]: SHAPES[3].text,
    ".helix.yml": `flows: [{id: helix, root: docs, principles: ${path}}]\n`,
  });
  await frame(dir, "add", "Bare walls", "Leave them.");
  assert.deepEqual([Object.keys(tree(dir)).length, /### V\. Bare walls/.test(read(dir, path))], [2, true]);
});

Deno.test("SD-002 rule 3: only a launched run in frame or input mode may write", async () => {
  const dir = folder({ ".git/HEAD": "" });
  const add = (mode) => helix(dir, ["frame", "add", `From ${mode}`, "Text."], { env: { HELIX_RUN: mode } });
  assert.equal((await helix(dir, ["frame"], { env: { HELIX_RUN: "build" } })).code, 1);
  assert.deepEqual([(await add("evolve")).code, tree(dir)], [1, {}]);
  for (const mode of ["frame", "input"]) await add(mode);
  assert.deepEqual(titlesIn(read(dir, PATH)), [...DEFAULTS, "From frame", "From input"]);
});

Deno.test("a request is for the frame mode, and by itself launches and writes nothing", async () => {
  const dir = project();
  const { json } = await frame(dir, "A recipe app", "--json");
  assert.deepEqual([json.mode, json.launched, tree(dir)], ["frame", false, {}]);
});
