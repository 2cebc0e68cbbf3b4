import { deepStrictEqual, ok } from "node:assert";
import { join, posix } from "node:path";
import { stat, walk } from "../lib/base/files.ts";
import { readLinks } from "../lib/checks/links.ts";
import { readMarkdown } from "../lib/documents/markdown.ts";
import { generatedFiles } from "../scripts/generated/files.ts";
import { read, ROOT } from "./support.ts";

const pages = ["README.md", "CHANGELOG.md", ...walk(join(ROOT, "docs")).map((name) => `docs/${name}`)]
  .filter((path) => path.endsWith(".md"));

Deno.test('the generated files are current; "deno task generate" rewrites them', async () => {
  const outdated = [...await generatedFiles()].filter(([path, text]) => read(ROOT, path) !== text);
  deepStrictEqual(outdated.map(([path]) => path), []);
});

Deno.test("every link in the manual leads to a file, and the README links every page", () => {
  const links = pages.flatMap((path) => readLinks(path, readMarkdown(read(ROOT, path))))
    .map(({ path, written }) => ({ path, target: posix.join(posix.dirname(path), written.replace(/#.*/, "")) }));
  deepStrictEqual(links.filter(({ target }) => !stat(join(ROOT, target))), []);
  const listed = links.filter(({ path }) => path === "README.md").map(({ target }) => target);
  deepStrictEqual(pages.slice(1).filter((page) => !listed.includes(page)), []);
});

Deno.test("every test file that the manual names exists", () => {
  const named = pages.flatMap((path) => read(ROOT, path).match(/\btests\/[\w/]+_test\.ts/g) ?? []);
  ok(named.length > 20);
  deepStrictEqual(named.filter((path) => !stat(join(ROOT, path))), []);
});
