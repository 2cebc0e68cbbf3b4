// Shows helix's main job on the bundled example, in a temporary folder and with a temporary home.
import { join } from "node:path";
import { readText, walk } from "../lib/base/files.ts";
import { shellWord } from "../lib/base/launcher.ts";
import { writeWithin } from "../lib/base/write.ts";
import { print, style } from "../lib/cli/output.ts";
import { bundle, PERMISSIONS } from "./bundle.ts";
import { ROOT, script, sh } from "./shell.ts";

const EXAMPLE = join(ROOT, "fixtures", "recipe-app", "baseline");

await script(async () => {
  const entry = await bundle();
  const home = Deno.makeTempDirSync({ prefix: "helix-demo-" });
  const cwd = join(home, "recipe-app");
  const helix = (why: string, ...args: string[]): void => {
    print(`\n${style.dim(`# ${why}`)}\n${style.bold(`$ helix ${args.map(shellWord).join(" ")}`)}`);
    sh(Deno.execPath(), ["run", "--no-config", ...PERMISSIONS, entry, ...args], { cwd, env: { HOME: home } });
  };
  try {
    for (const path of walk(EXAMPLE)) writeWithin(home, join(cwd, path), readText(join(EXAMPLE, path))!);
    helix("Set up a project and its coding agents", "init", "claude-code", "codex-cli", "copilot-cli");
    helix("Write its principles", "frame", "--values", "A cook's recipes are never lost");
    helix("Record that the documents were reviewed", "stamp", "--all");
    helix("Change the principles", "frame", "add", "Legible at the stove", "A recipe can be read from a step away.");
    helix("See what that made stale", "stale");
    helix("This is what each agent now gets at the start of a conversation", "principles", "--preamble");
  } finally {
    Deno.removeSync(home, { recursive: true });
  }
});
