import assert from "node:assert/strict";
import { join } from "node:path";
import { unzipSync } from "fflate";
import * as v from "valibot";
import { runProcess } from "../../lib/base/process.ts";
import { VERSION } from "../../lib/base/version.ts";
import { readYaml } from "../../lib/base/yaml.ts";
import { pack, RELEASE_DIR, TARGETS } from "../../scripts/release.ts";
import { document, folder, read, ROOT, tree } from "../support.ts";
import { NO_NETWORK, succeed } from "./support.ts";

const ARCHIVE = `helix-${VERSION}-${Deno.build.target}.tar.gz`;
const BROKEN = { "docs/helix/a.md": document("a", ["absent"]) };
const yaml = (path) => readYaml(read(ROOT, path), { path }, v.any());

await succeed([Deno.execPath(), "task", "release", "--offline"]);
const unpacked = folder();
await succeed(["tar", "-xzf", join(RELEASE_DIR, ARCHIVE), "-C", unpacked]);

Deno.test("SHA256SUMS holds the archive's checksum", async () => {
  assert.equal(await succeed(["sha256sum", "-c", "SHA256SUMS"], { cwd: RELEASE_DIR }), `${ARCHIVE}: OK\n`);
});

Deno.test("the archive passes on the licences of the bundled libraries, and of no test library", () => {
  const notices = read(unpacked, "THIRD-PARTY-NOTICES.txt");
  assert.match(notices, /==== commander@[^=]*====\s+\(The MIT License\)/);
  assert.match(notices, /==== argparse@/);
  assert.doesNotMatch(notices, /fast-check/);
});

Deno.test("the unpacked binary sets up and verifies a project with no network and nothing else on PATH", async () => {
  const options = { cwd: folder(), clearEnv: true, env: { HOME: folder(), PATH: unpacked } };
  for (const args of [["init"], ["install", "ddx"], ["new", "prd"], ["verify"]]) {
    await succeed([...NO_NETWORK, "helix", ...args], options);
  }
  assert.ok(Object.keys(tree(options.cwd)).some((path) => path.startsWith(".ddx/plugins/helix/")));
  const { code, stdout } = await runProcess([...NO_NETWORK, "helix", "verify"], { ...options, cwd: folder(BROKEN) });
  assert.equal(code, 1);
  assert.match(stdout, /absent/);
});

Deno.test("the release workflow's smoke test of the hooks passes", async () => {
  const env = { HOME: folder(), PATH: Deno.env.get("PATH") };
  assert.match(await succeed(["bash", ".ci/smoke", unpacked], { clearEnv: true, env }), /"deny"/);
});

Deno.test("Windows gets a zip", () => {
  const out = folder();
  const archive = pack(folder({ "helix.exe": "MZ" }), "x86_64-pc-windows-msvc", out);
  const files = unzipSync(Deno.readFileSync(join(out, archive)));
  assert.deepEqual({ ...files }, { "helix.exe": new TextEncoder().encode("MZ") });
});

Deno.test("every target is smoke-tested on a tag, and known to the action", () => {
  const { include } = yaml(".github/workflows/release.yml").jobs.smoke.strategy.matrix;
  assert.deepEqual(include.map(({ target }) => target), TARGETS);
  assert.deepEqual(read(ROOT, "action.yml").match(/(?<=target=)\S+/g), TARGETS);
});

/** Runs one step of action.yml as a runner would. */
function actionStep(id, env) {
  const { run } = yaml("action.yml").runs.steps.find((step) => step.id === id);
  return runProcess(["bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", run], { cwd: folder(), env });
}

Deno.test("the action annotates findings, and fails on warnings only when strict", async () => {
  const verify = (files, STRICT) =>
    actionStep("verify", { HELIX: join(unpacked, "helix"), DIRECTORY: folder(files), STRICT });
  const { code, stdout } = await verify(BROKEN, "false");
  assert.equal(code, 1);
  assert.match(stdout, /^::error .*a\.md.*absent/m);
  const cycle = { "docs/helix/a.md": document("a", ["b"]), "docs/helix/b.md": document("b", ["a"]) };
  assert.deepEqual([(await verify(cycle, "false")).code, (await verify(cycle, "true")).code], [0, 1]);
});

Deno.test("the action unpacks a download only when its checksum is right", async () => {
  for (const [damage, expected] of [["", 0], [`echo x >> ${ARCHIVE}`, 1]]) {
    // This gh copies the local release.
    const bin = folder({ gh: `#!/bin/sh\ncp "$RELEASE"/* .\n${damage}\n`, output: "" });
    Deno.chmodSync(join(bin, "gh"), 0o755);
    const { code } = await actionStep("download", {
      PATH: `${bin}:/usr/bin:/bin`,
      RELEASE: RELEASE_DIR,
      RUNNER_OS: "Linux",
      RUNNER_ARCH: Deno.build.arch === "x86_64" ? "X64" : "ARM64",
      RUNNER_TEMP: folder(),
      GITHUB_OUTPUT: join(bin, "output"),
    });
    assert.equal(code, expected);
    const binary = /^binary=(.*)/.exec(read(bin, "output"))?.[1];
    assert.equal(binary && (await succeed([binary, "--version"])).trim(), expected ? undefined : VERSION);
  }
});

Deno.test("each pre-commit hook passes a clean project and fails a broken one", async () => {
  for (const { entry } of yaml(".pre-commit-hooks.yaml")) {
    const run = (files) => runProcess(entry.split(" "), { cwd: folder(files), env: { PATH: unpacked } });
    assert.deepEqual([(await run({ "docs/helix/a.md": document("a") })).code, (await run(BROKEN)).code], [0, 1], entry);
  }
});
