// What the tests of init, install, doctor and the hook share.
import { strictEqual } from "node:assert";
import { join } from "node:path";
import { walk } from "../../lib/base/files.ts";
import { folder, helix } from "../support.ts";

export const PRINCIPLES = "docs/helix/01-frame/principles.md";
export const OWN = "# Principles\n\n1. **Small steps** — Ship the smallest change that teaches something.\n";
export const SKILL = ".claude/skills/helix/SKILL.md";
export const SETTINGS = ".claude/settings.json";

export function repository(files = {}) {
  return folder({ ".git/HEAD": "", ...files });
}

/** Runs helix, which must succeed, and gives its output. */
export async function succeed(dir, args, env = {}) {
  const { code, stdout, stderr } = await helix(dir, args.split(" "), { env });
  strictEqual(code, 0, stdout + stderr);
  return stdout;
}

/** Everything under a folder: each file's bytes and mode, each link's target, and the folders too. */
export function everything(dir) {
  const found = {};
  walk(dir, (path, { isDirectory, isSymlink }) => {
    const file = join(dir, path);
    if (isSymlink) found[path] = `link to ${Deno.readLinkSync(file)}`;
    else found[path] = isDirectory ? "folder" : `${Deno.statSync(file).mode} ${Deno.readFileSync(file).toBase64()}`;
    return true;
  });
  return found;
}

/** Makes a link, and the folders that lead to it. */
export function link(dir, path, target) {
  Deno.mkdirSync(join(dir, path, ".."), { recursive: true });
  Deno.symlinkSync(target, join(dir, path));
  return dir;
}
