import { abridge, count } from "../../base/text.ts";
import type { Content } from "../../project/content.ts";
import type { Check } from "../doctor/check.ts";
import { genieFiles } from "./bundle.ts";
import { ApiError } from "./connection.ts";
import { type GenieOptions, Installation, SHARED_FOLDER, userFolder } from "./installation.ts";
import { planChanges } from "./plan.ts";

async function checkFiles(installation: Installation, content: Content, install: string): Promise<Check[]> {
  const { folder, manifest, objects } = installation;
  if (!manifest && objects.has("SKILL.md")) {
    const message = `helix did not install the skill in ${folder}`;
    return [{ status: "error", message, help: `Run "${install} --force" to back it up and replace it` }];
  }
  if (!manifest) return [{ status: "error", message: `There is no skill in ${folder}`, help: `Run "${install}"` }];
  const { upload, remove, contested } = await planChanges(installation, genieFiles(content, folder));
  const behind = [...upload, ...remove];
  const checks: Check[] = [];
  if (behind.length) {
    const message = `${count(behind.length, "file")} in ${folder} missing or out of date: ${abridge(behind)}`;
    checks.push({ status: "error", message, help: `Run "${install}"` });
  }
  if (contested.length) {
    const message = `Edited in the workspace, so no longer updated: ${abridge(contested)}`;
    checks.push({ status: "warning", message, help: `Run "${install} --force" to back up and replace the edits` });
  }
  return checks.length ? checks : [{ status: "ok", message: `The skill in ${folder} is complete and current` }];
}

/** These checks look outside the skill's folder, where a user may not be allowed to. */
function undefinedIfForbidden(error: unknown): undefined {
  if (error instanceof ApiError && error.status === 403) return undefined;
  throw error;
}

/** What can hide or overrule a correct install. */
async function checkSurroundings({ api, home, folder, manifest }: Installation): Promise<Check[]> {
  const checks: Check[] = [];
  const warn = (message: string, help: string): void => void checks.push({ status: "warning", message, help });
  const read = (path: string): Promise<Uint8Array | undefined> => api.download(path).catch(undefinedIfForbidden);
  const shared = folder === SHARED_FOLDER;
  const other = shared ? userFolder(home) : SHARED_FOLDER;
  if (await read(`${other}/SKILL.md`)) {
    if (manifest) warn(`There is also a helix skill in ${other}`, "Keep one: it is not known which Genie prefers");
    else warn(`There is a helix skill in ${other}`, `${shared ? "Leave out" : "Pass"} --shared to check that one`);
  }
  for (const path of [`${home}/.assistant_instructions.md`, "/Workspace/.assistant_workspace_instructions.md"]) {
    if (!/helix/i.test(new TextDecoder().decode(await read(path)))) continue;
    warn(`${path} mentions HELIX, and instructions overrule skills`, "Remove any HELIX paths from it");
  }
  if (shared && manifest && await api.isPublic(folder).catch(undefinedIfForbidden) === false) {
    warn(`The group "users" cannot read ${folder}`, 'Run "helix install genie --shared" as an admin');
  }
  return checks;
}

/** Says whether Genie has the current skill to load, and what may get in its way. Changes nothing. */
export async function checkGenie(content: Content, options: GenieOptions): Promise<Check[]> {
  const installation = await Installation.open(options);
  const flags = [options.shared && "--shared", options.profile && `--profile ${options.profile}`].filter(Boolean);
  const install = ["helix install genie", ...flags].join(" ");
  return [...await checkFiles(installation, content, install), ...await checkSurroundings(installation)];
}
