import assert from "node:assert/strict";
import { join } from "node:path";
import { walk } from "../../lib/base/files.ts";
import { runProcess } from "../../lib/base/process.ts";
import { document, folder, tree, write } from "../support.ts";
import { NO_NETWORK, succeed } from "./support.ts";

// Its own store and chroot isolation let buildah work with no engine and leave nothing behind.
const store = Deno.makeTempDirSync();
globalThis.addEventListener("unload", () => Deno.removeSync(store, { recursive: true }));
const BUILDAH = ["buildah", "--root", join(store, "root"), "--runroot", join(store, "run"), "--storage-driver", "vfs"];
const env = { BUILDAH_ISOLATION: "chroot" };
const buildah = async (...args) => (await succeed([...NO_NETWORK, ...BUILDAH, ...args], { env })).trim();

/** Stands in for the Debian base, which would need a registry: this machine's own copies of what the build runs. */
async function makeBase() {
  const programs = ["/bin/sh", "/bin/bash", "/bin/cp", "/bin/chmod", "/bin/grep", "/bin/mkdir"];
  const libraries = (await succeed(["ldd", ...programs, "dist/helix"])).match(/\/.*(?= \(0x)/g);
  const container = await buildah("from", "scratch");
  const root = await buildah("mount", container);
  await succeed(["cp", "--dereference", "--parents", "/usr/bin/ldd", ...programs, ...new Set(libraries), root]);
  await buildah("commit", "--quiet", "--rm", container, "localhost/base");
}

await succeed([Deno.execPath(), "task", "compile:offline"]);
await makeBase();
await buildah("bud", "--pull-never", "--build-arg", "BASE=localhost/base", "--tag", "localhost/helix", ".");
const container = await buildah("from", "--pull-never", "localhost/helix");
const { config } = JSON.parse(await buildah("inspect", "--type", "image", "localhost/helix")).OCIv1;

Deno.test("the image holds helix and its libraries alone, and does not run as root", async () => {
  const files = walk(await buildah("mount", container));
  assert.deepEqual(files.filter((path) => !/\.so(\.\d+)*$/.test(path)), ["usr/local/bin/helix"]);
  assert.equal(config.User, "65532:65532");
});

Deno.test("the image sets up and verifies a project with no network", async () => {
  const project = folder();
  Deno.chmodSync(project, 0o777);
  const run = ["run", "--volume", `${project}:/project`, container, "--", ...config.Entrypoint];
  for (const args of [["init"], ["install", "ddx"], ["new", "prd"], config.Cmd]) await buildah(...run, ...args);
  assert.ok(Object.keys(tree(project)).some((path) => path.startsWith(".ddx/plugins/helix/")));
  assert.equal(Deno.statSync(join(project, ".helix.yml")).uid, 65532);

  write(project, { "docs/helix/a.md": document("a", ["absent"]) });
  const { code, stdout } = await runProcess([...NO_NETWORK, ...BUILDAH, ...run, ...config.Cmd], { env });
  assert.equal(code, 1);
  assert.match(stdout, /absent/);
});
