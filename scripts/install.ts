// Installs helix for this user with `deno install`. It needs no compiler, and leaves nothing that needs the checkout.
import { cpSync } from "node:fs";
import { homedir } from "node:os";
import { basename, join, resolve } from "node:path";
import { bundle, BUNDLE_DIR, PERMISSIONS } from "./bundle.ts";
import { emptyFolder, sh } from "./shell.ts";

const configured = resolve(
  Deno.env.get("INIT_CWD") ?? ".",
  Deno.env.get("DENO_INSTALL_ROOT") || join(homedir(), ".deno"),
);
// Deno takes a root that ends in bin as the folder for commands itself.
const root = basename(configured) === "bin" ? join(configured, "..") : configured;
const home = join(root, "share", "helix");
const deno = join(home, basename(Deno.execPath()));

/**
 * Deno's launchers run whichever `deno` is on PATH. There may be none (under npx, or in a hook), and it would check for
 * its own updates, so they are pointed at the copy instead.
 */
function pinLauncher(name: string, command: RegExp, pinned: string): void {
  const path = join(root, "bin", name);
  const text = Deno.readTextFileSync(path);
  if (!command.test(text)) throw new Error(`Cannot find the deno command in ${path}`);
  Deno.writeTextFileSync(path, text.replace(command, () => pinned));
}

await bundle();
// Read first: this Deno may be the copy that is about to be replaced.
const runtime = Deno.readFileSync(Deno.execPath());
emptyFolder(home);
cpSync(BUNDLE_DIR, join(home, "bundle"), { recursive: true });
Deno.writeFileSync(deno, runtime, { mode: 0o755 });

const flags = ["--global", "--force", "--no-config", "--no-prompt", ...PERMISSIONS, "--root", root, "--name", "helix"];
sh(deno, ["install", ...flags, join(home, "bundle", "main.js")], { cwd: home });
pinLauncher("helix", /^(exec )?deno /m, `DENO_NO_UPDATE_CHECK=1 exec '${deno.replaceAll("'", "'\\''")}' `);
if (Deno.build.os === "windows") {
  pinLauncher("helix.cmd", /^@deno /m, `@setlocal\r\n@set DENO_NO_UPDATE_CHECK=1\r\n@"${deno.replaceAll("%", "%%")}" `);
}
