import { deepStrictEqual, ok } from "node:assert";
import { join, posix } from "node:path";
import { walk } from "../lib/base/files.ts";
import { read, ROOT } from "./support.ts";

const LAYERS = "base project documents principles graph checks runtimes modes scenarios cli".split(" ");

const lib = join(ROOT, "lib");
const sources = walk(lib).filter((path) => path.endsWith(".ts")).map((path) => ({ path, text: read(lib, path) }));
const rank = (path) => LAYERS.indexOf(path.split("/")[0]);

Deno.test("a folder of lib/ imports only from those before it", () => {
  const imports = sources.flatMap(({ path, text }) =>
    [...text.matchAll(/(?:from |import\()"(\.[^"]+)"/g)].map(([, to]) => [path, posix.join(posix.dirname(path), to)])
  );
  ok(imports.length > sources.length);
  deepStrictEqual(sources.filter(({ path }) => rank(path) === -1), []);
  deepStrictEqual(imports.filter(([from, to]) => rank(to) > rank(from)), []);
});

Deno.test("only lib/cli prints, reads the command line or exits", () => {
  const offenders = sources.filter(({ path, text }) =>
    !path.startsWith("cli/") && /console\.\w+\(|Deno\.(?:args|exit|std(?:out|err)\.writ)/.test(text)
  );
  deepStrictEqual(offenders.map(({ path }) => path), []);
});
