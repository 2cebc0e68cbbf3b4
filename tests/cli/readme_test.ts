import { deepStrictEqual, match, ok, strictEqual } from "node:assert";
import config from "../../deno.json" with { type: "json" };
import { folder, helixBin, read, ROOT, tree } from "../support.ts";

const commands = [...read(ROOT, "README.md").matchAll(/^```sh\n([^]*?)^```/gm)].flatMap(([, block]) =>
  block.trim().split("\n")
);

Deno.test("the README's helix commands work in order in a new project", async () => {
  const cwd = folder();
  const env = { HOME: folder(), PATH: `${helixBin()}:/usr/bin:/bin`, DENO_NO_UPDATE_CHECK: "1" };
  let shown = "";
  for (const line of commands.filter((line) => line.startsWith("helix "))) {
    const { code, stdout, stderr } = await new Deno.Command("sh", { args: ["-c", line], cwd, env, clearEnv: true })
      .output();
    strictEqual(code, 0, `${line}\n${new TextDecoder().decode(stderr)}`);
    shown += new TextDecoder().decode(stdout);
  }
  match(shown, /## Active Principles[^]*recipes are never lost[^]*Stamped 1 document[^]*Nothing is stale/);
  ok(Object.keys(tree(cwd)).some((path) => path.endsWith(".html")));
});

Deno.test("the README's other commands are tasks, on the Deno that CI uses", () => {
  const version = /^DENO_VERSION=(.*)/m.exec(read(ROOT, ".ci/run"))[1];
  const tasks = commands.filter((line) => !line.startsWith("helix ")).map((line) =>
    line.replace(`npx -y deno@${version} task `, "").split(" ")[0]
  );
  ok(tasks.includes("test"));
  deepStrictEqual(tasks.filter((task) => !Object.hasOwn(config.tasks, task)), []);
});
