import { shortcut } from "./lib/cli/shortcuts.ts";

Deno.exit(await (shortcut(Deno.args) ?? (await import("./lib/cli/program.ts")).run(Deno.args)));
