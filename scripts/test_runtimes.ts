// Runs tests/workflows/, or the files and `deno test` flags given, against the pinned runtimes and a scripted model.
// On Linux the tests get a network with nothing but loopback, so no runtime can reach a real service.
import { join } from "node:path";
import { bundle } from "./bundle.ts";
import { installRuntimes, RUNTIMES_ENV } from "./pinned_runtimes.ts";
import { isolated, ROOT, sh } from "./shell.ts";

function allTests(): string[] {
  const names = [...Deno.readDirSync(join(ROOT, "tests", "workflows"))].map(({ name }) => name);
  return names.filter((name) => name.endsWith("_test.ts")).sort().map((name) => `tests/workflows/${name}`);
}

const named = Deno.args.filter((word) => word.endsWith(".ts"));
const flags = Deno.args.filter((word) => !named.includes(word));
const files = named.length ? named : allTests();

installRuntimes();
if (!Deno.env.get("HELIX_BIN")) await bundle();
sh(Deno.execPath(), ["cache", "--quiet", ...files]);

// Deno's own cache would otherwise move with XDG_CACHE_HOME.
const info = new Deno.Command(Deno.execPath(), { args: ["info", "--json"] }).outputSync();
const env = { ...RUNTIMES_ENV, DENO_DIR: JSON.parse(new TextDecoder().decode(info.stdout)).denoDir };
const [program, ...args] = isolated([Deno.execPath(), "test", "-A", "--no-check", "--cached-only", ...flags, ...files]);
const { code } = await new Deno.Command(program, { args, cwd: ROOT, env }).spawn().status;
Deno.exit(code);
