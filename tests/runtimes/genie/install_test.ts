import assert from "node:assert/strict";
import { Refusal } from "../../../lib/base/errors.ts";
import { sha256 } from "../../../lib/base/hash.ts";
import { loadCatalog } from "../../../lib/documents/catalog.ts";
import { bundledContent } from "../../../lib/project/content.ts";
import { checkGenie } from "../../../lib/runtimes/genie/check.ts";
import { installGenie } from "../../../lib/runtimes/genie/install.ts";
import { MANIFEST } from "../../../lib/runtimes/genie/installation.ts";
import { uninstallGenie } from "../../../lib/runtimes/genie/uninstall.ts";
import { failure, HOME, SKILL, WorkspaceServer } from "./workspace_server.ts";

const BUILD = "references/actions/build.md";
const DESIGN = "references/actions/design.md";

/** An earlier version, in which every action reads differently and there is one more concern. */
const earlier = {
  read: (path) => bundledContent.read(path.replace("/retired/", "/testing/")) + (/actions/.test(path) ? "Old.\n" : ""),
  list: (folder) =>
    bundledContent.list(folder).flatMap((
      path,
    ) => [...new Set([path, path.replace("concerns/testing/", "concerns/retired/")])]),
};

const install = (server, options = {}, content = bundledContent) =>
  installGenie(content, { env: server.env, ...options });
const uninstall = (server, options = {}) => uninstallGenie({ env: server.env, ...options });
const check = (server, options = {}) => checkGenie(bundledContent, { env: server.env, ...options });

async function cleanInstall() {
  await using server = new WorkspaceServer();
  await install(server);
  return server.under(SKILL);
}
const CLEAN = await cleanInstall();

Deno.test("the skill stands alone: it lists every type, and each path in it is absolute and uploaded", () => {
  for (const id of loadCatalog(bundledContent).keys()) assert.ok(CLEAN["SKILL.md"].includes(id), id);
  assert.match(CLEAN["SKILL.md"], /^---\nname: helix\n/);
  const text = Object.entries(CLEAN).filter(([path]) => path !== MANIFEST).map(([, text]) => text).join("\n");
  assert.doesNotMatch(text, /`references\/\w|\{\{folder\}\}/);
  const named = text.split(`/Workspace${SKILL}/`).slice(1).map((rest) => /^[\w./<>-]*/.exec(rest)[0]);
  const files = named.filter((path) => /^[^<]*\.md$/.test(path));
  assert.ok(files.length > 20);
  assert.deepEqual(files.filter((path) => !CLEAN[path]), []);
});

Deno.test("SKILL.md is uploaded last, and a dry run or a second run writes nothing", async () => {
  await using server = new WorkspaceServer();
  const planned = await install(server, { dryRun: true });
  assert.deepEqual(server.writes, []);
  assert.deepEqual((await install(server)).uploaded, planned.uploaded);
  assert.equal(server.writes.at(-1).path, `${SKILL}/SKILL.md`);
  server.requests = [];
  assert.equal((await install(server)).unchanged, planned.uploaded.length);
  assert.deepEqual(server.writes, []);
});

Deno.test("an upgrade replaces and removes only helix's own files", async () => {
  await using server = new WorkspaceServer();
  await install(server, {}, earlier);
  server.put(`${SKILL}/${BUILD}`, "My edit");
  server.put(`${SKILL}/notes.md`, "My notes");
  const { uploaded, removed, kept } = await install(server);
  assert.ok(uploaded.includes(DESIGN) && !uploaded.includes("references/types/prd.md"));
  assert.deepEqual([removed, kept], [["references/concerns/retired.md"], [BUILD]]);
  assert.deepEqual(server.under(SKILL), { ...CLEAN, [BUILD]: "My edit", "notes.md": "My notes" });
  assert.deepEqual((await install(server)).kept, [BUILD]);
});

Deno.test("an install or upgrade that is cut off at any stage is finished by the next run", async () => {
  for (const [upgrade, allowed] of [[false, 2], [false, 40], [true, 2], [true, 12], [true, 24]]) {
    await using server = new WorkspaceServer();
    if (upgrade) await install(server, {}, earlier);
    server.requests = [];
    server.fault = () => server.writes.length > allowed && failure(400, "QUOTA_EXCEEDED");
    await assert.rejects(install(server), /QUOTA_EXCEEDED/);
    assert.equal(server.files.has(`${SKILL}/SKILL.md`), upgrade);
    server.fault = () => undefined;
    assert.deepEqual((await install(server)).kept, []);
    assert.deepEqual(server.under(SKILL), CLEAN);
  }
});

Deno.test("a file that arrives damaged fails the install, and is not then taken for an edit", async () => {
  await using server = new WorkspaceServer();
  server.fault = ({ call, path, body }) => {
    if (call === "import" && path.endsWith(BUILD)) body.content = body.content.slice(0, 40);
  };
  await assert.rejects(install(server), /Cannot verify .*build\.md/);
  server.fault = () => undefined;
  await install(server);
  assert.deepEqual(server.under(SKILL), CLEAN);
});

Deno.test("another helix skill is replaced only by force, after a backup outside the skills folder", async () => {
  await using server = new WorkspaceServer();
  server.put(`${SKILL}/SKILL.md`, "Someone else's");
  await assert.rejects(install(server), Refusal);
  assert.deepEqual((await uninstall(server, { force: true })).kept, ["SKILL.md"]);
  assert.deepEqual(server.writes, []);
  const { backup } = await install(server, { force: true });
  assert.ok(backup.startsWith(`${HOME}/.assistant/helix-backups/`));
  assert.deepEqual(server.under(backup), { "SKILL.md": "Someone else's" });
  assert.deepEqual(server.under(SKILL), CLEAN);
});

Deno.test("nothing is replaced when its backup fails, or when a folder is in a file's place", async () => {
  await using server = new WorkspaceServer();
  server.put(`${SKILL}/SKILL.md`, "Someone else's");
  server.fault = ({ call, path }) => call === "import" && path.includes("backups") && failure(403, "PERMISSION_DENIED");
  await assert.rejects(install(server, { force: true }), /PERMISSION_DENIED/);
  server.put(`${SKILL}/${BUILD}/mine.md`, "Mine");
  await assert.rejects(install(server, { force: true }), /in the way/);
  assert.deepEqual(server.under(SKILL), { "SKILL.md": "Someone else's", [`${BUILD}/mine.md`]: "Mine" });
});

Deno.test("a manifest cannot make helix touch anything outside the skill's folder", async () => {
  for (const run of [install, uninstall]) {
    await using server = new WorkspaceServer();
    const other = `${HOME}/.assistant/skills/other/SKILL.md`;
    const paths = ["../other/SKILL.md", other, "..", "", "references/../../other/SKILL.md"];
    server.put(other, "Other");
    const files = Object.fromEntries(paths.map((path) => [path, [sha256("Other")]]));
    server.put(`${SKILL}/${MANIFEST}`, JSON.stringify({ version: 1, files }));
    await run(server, { force: true });
    assert.deepEqual(server.requests.filter(({ path }) => path && !path.startsWith(SKILL)), []);
    assert.equal(server.files.get(other), "Other");
  }
});

Deno.test("a damaged manifest stops the install until it is forced", async () => {
  await using server = new WorkspaceServer();
  server.put(`${SKILL}/${MANIFEST}`, "{ broken");
  await assert.rejects(install(server), /Cannot read helix's record/);
  await install(server, { force: true });
  assert.deepEqual(server.under(SKILL), CLEAN);
});

Deno.test("uninstall leaves no trace but the user's own files, and can be repeated", async () => {
  await using server = new WorkspaceServer();
  await install(server);
  await uninstall(server);
  assert.deepEqual([server.files.size, server.folders.has(SKILL)], [0, false]);
  assert.deepEqual((await uninstall(server)).removed, []);

  await install(server);
  server.put(`${SKILL}/${BUILD}`, "My edit");
  server.put(`${SKILL}/notes.md`, "My notes");
  assert.deepEqual((await uninstall(server)).kept, ["notes.md", BUILD]);
  assert.deepEqual(server.under(SKILL), { [BUILD]: "My edit", "notes.md": "My notes" });
});

Deno.test("a shared install is readable by all users, and lowers no grant", async () => {
  await using server = new WorkspaceServer();
  await install(server, { shared: true });
  assert.deepEqual([...server.grants], [["/.assistant/skills", "CAN_READ"], ["/.assistant/skills/helix", "CAN_READ"]]);
  server.grants = new Map([["/.assistant/skills", "CAN_EDIT"]]);
  assert.match((await check(server, { shared: true }))[1].message, /cannot read/);
  await install(server, { shared: true });
  assert.deepEqual([...server.grants.values()], ["CAN_EDIT", "CAN_READ"]);

  server.grants.clear();
  server.fault = ({ method }) => method === "PATCH" && failure(403, "PERMISSION_DENIED");
  assert.match((await install(server, { shared: true })).warnings[0], /Ask an admin/);
});

Deno.test("the check finds what would keep Genie from the current skill, and writes nothing", async () => {
  await using server = new WorkspaceServer();
  const found = async () => (await check(server)).map(({ status, message }) => `${status}: ${message}`).join("\n");
  assert.match(await found(), /^error: There is no skill/);
  await install(server);
  assert.match(await found(), /^ok: [^\n]*$/);
  server.requests = [];
  server.files.delete(`${SKILL}/${DESIGN}`);
  server.put(`${SKILL}/${BUILD}`, "My edit");
  server.put("/.assistant/skills/helix/SKILL.md", "Shared");
  server.put(`${HOME}/.assistant_instructions.md`, "HELIX documents are in my own folder.");
  assert.match(await found(), /^error: .*design\.md\nwarning: .*build\.md\nwarning: .*also.*\nwarning: .*overrule/);
  assert.deepEqual(server.writes, []);
});
