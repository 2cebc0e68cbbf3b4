import { deepStrictEqual, strictEqual, throws } from "node:assert";
import { join } from "node:path";
import { bundledContent } from "../../lib/project/content.ts";
import { findProjectLazily, NEW_MARKER } from "../../lib/project/lookup.ts";
import { chooseFlow, findProject } from "../../lib/project/project.ts";
import { folder, workspace } from "../support.ts";

Deno.test("the project is the nearest marker, else docs/helix, else the git root", () => {
  const dir = folder({
    ".git/HEAD": "",
    "a/.helix.yml": "",
    "a/b/docs/helix/x.md": "",
    "c/docs/helix/x.md": "",
    "d/x": "",
  });
  const found = ["a/b/docs", "c/docs/helix", "d"].map((start) => findProject(join(dir, start)));
  deepStrictEqual(found.map(({ dir, active }) => [dir, active]), [[join(dir, "a"), true], [join(dir, "c"), true], [
    dir,
    false,
  ]]);
});

Deno.test("the search stops at the git root", () => {
  strictEqual(findProject(join(folder({ ".helix.yml": "", "inner/.git": "" }), "inner")).active, false);
});

Deno.test("the flow is named, holds the working directory, or is the default", () => {
  const flows = "flows:\n  - {id: web, root: web/docs/}\n  - {id: api, root: api/docs, principles: VALUES.md}\n";
  const dir = folder({ ".helix.yml": flows, "web/src/x": "" });
  deepStrictEqual(workspace(join(dir, "web/src")).flow, {
    id: "web",
    root: "web/docs",
    principles: "web/docs/01-frame/principles.md",
  });
  strictEqual(chooseFlow(findProject(dir), "api").flow.principles, "VALUES.md");
  throws(() => workspace(dir), /several flows/);
  strictEqual(workspace(folder({ ".helix.yml": `${flows}defaults: {flow: api}` })).flow.id, "api");
});

Deno.test("a marker as people save it, with unknown keys, reads like a clean one", () => {
  const dir = folder({
    ".helix.yml": "\ufeffversion: 1 \r\nautonomy: {level: high}\r\nflows:\r\n  - root: .\\mes docs\\é\\ \r\n",
  });
  strictEqual(workspace(dir).flow.root, "mes docs/é");
});

Deno.test("a bad marker is refused with its line", () => {
  const markers = [
    "a: 1\ninjection: some\n",
    "flows:\n  - root: ../up\n",
    "a: 1\nb: c: d\n",
    "a: 1\nb:\xa02\nc: 3\n",
    "flows:\n  - principles: /etc/hosts\n",
  ];
  for (const marker of markers) {
    throws(
      () => findProject(folder({ ".helix.yml": marker })),
      ({ details }) => details.path === ".helix.yml" && details.line === 2,
    );
  }
});

Deno.test("the lookup that skips the parser finds what the full one does", async () => {
  const fresh = bundledContent.read(NEW_MARKER);
  const additions = [
    "",
    "rules: {stale: off}\n",
    "injection: none\n",
    "    principles: ours.md\n",
    "\n  - {id: b, root: b}\n",
  ];
  for (const text of ["", "flows: [{root: plans}]\n", ...additions.map((addition) => fresh + addition)]) {
    const dir = folder({ ".helix.yml": text });
    const [quick, full] = [await findProjectLazily(dir), findProject(dir)]
      .map(({ marker, ...project }) => ({ ...project, injection: marker.injection }));
    deepStrictEqual(quick, full);
  }
});

Deno.test("an empty .git in a folder that all users share is no repository", () => {
  const dir = folder({ ".git/.keep": "", "mine/a.txt": "" });
  Deno.chmodSync(dir, 0o1777);
  strictEqual(findProject(join(dir, "mine")).dir, join(dir, "mine"));
});
