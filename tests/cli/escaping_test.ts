// A project's text stays text in what other programs read. The report's page is tested in tests/system.
import assert from "node:assert/strict";
import { runProcess } from "../../lib/base/process.ts";
import { commit, document, helix, project } from "../support.ts";

const IDS = [
  'a"]; <b>x</b>\\',
  "direction TB",
  "%%{init}%%",
  "\\N &lt; #35;",
  "`x` $$y$$ fa:fa-car",
  "é 日本 😀",
  "x%0A\n::error::y",
];

/** A chain of documents with these ids, of which the last depends on an id that no document has. */
const dir = project(Object.fromEntries(IDS.map((id, index) => [
  `${index}, a%0A.md`,
  document(JSON.stringify(id), [JSON.stringify(IDS[index + 1] ?? `%missing ${id}`)], "# Title\n"),
])));
const ALL = [...IDS, `%missing ${IDS.at(-1)}`];
const EDGES = IDS.map((id, index) => [id, ALL[index + 1]]).sort();

const output = async (...args) => (await helix(dir, args)).stdout.trimEnd().split("\n");

/** What a pattern captures in each line. Every line must match it. */
function parse(lines, pattern) {
  for (const line of lines) assert.match(line, pattern);
  return lines.map((line) => line.match(pattern).slice(1));
}

Deno.test("Mermaid labels hold only letters, digits, dots, hyphens and entities, and decode to the ids", async () => {
  const lines = (await output("graph", "--format", "mermaid")).slice(1, -1);
  const nodes = parse(lines.slice(0, ALL.length), /^ {2}(n\d+)\["((?:[\p{L}\p{N}.-]|#\d+;)+)"\](?::::stale)?$/u);
  const decode = (label) => label.replace(/#(\d+);/g, (_, code) => String.fromCodePoint(code));
  const ids = new Map(nodes.map(([name, label]) => [name, decode(label)]));
  const edges = parse(lines.slice(ALL.length), /^ {2}(n\d+) --> (n\d+)$/);
  assert.deepEqual(edges.map((ends) => ends.map((name) => ids.get(name))).sort(), EDGES);
});

Deno.test("DOT has one statement a line, whose strings decode to the ids", async () => {
  const string = String.raw`"((?:[^"\\&]|\\["\\n]|&amp;)+)"`;
  const decode = (text) => text.replace(/\\(.)/g, (_, next) => next === "n" ? "\n" : next).replaceAll("&amp;", "&");
  const statement = new RegExp(
    `^  ${string}(?: -> ${string}| \\[label=${string}\\]| \\[color="#\\w+", penwidth=3\\]);$`,
  );
  const statements = parse((await output("graph", "--format", "dot")).slice(3, -1), statement);
  assert.deepEqual(statements.filter(([, to]) => to).map(([from, to]) => [decode(from), decode(to)]).sort(), EDGES);
  const labels = statements.flatMap(([, , label]) => label ? [decode(label)] : []);
  assert.deepEqual(labels.sort(), ALL.filter((id) => id.startsWith("%")).sort());
});

Deno.test("each finding is one GitHub annotation, which decodes to its path and message", async () => {
  const { findings } = (await helix(commit(dir), ["verify", "--json"])).json;
  const lines = (await output("verify", "--format", "github")).filter((line) => line.trimStart().startsWith("::"));
  const annotations = parse(lines, /^::(?:error|warning|notice) file=([^:,]+),line=\d+,title=[\w-]+::(.*)$/);
  assert.ok(findings.some(({ message }) => message.includes("\n::error::y")));
  assert.deepEqual(
    annotations.map((parts) => parts.map(decodeURIComponent)),
    findings.map(({ path, message, help }) => [path, `${message}\n${help}`]),
  );
});

Deno.test("a suggested stamp command gives a shell the id as one word", async () => {
  const { documents, findings } = (await helix(dir, ["report", "--json"])).json;
  const script = ["helix() { printf '%s\\0' \"$2\"; }", ...documents.map(({ stale }) => stale.stamp)].join("\n");
  const { stdout } = await runProcess(["/bin/sh", "-c", script], { cwd: dir, timeoutMs: 10_000 });
  assert.deepEqual(stdout.split("\0").slice(0, -1), IDS);
  assert.ok(findings[0].help.includes(documents[0].stale.stamp));
});
