import { delimiter, dirname, join } from "node:path";
import { HelixError } from "../base/errors.ts";
import { cacheFolder } from "../base/home.ts";
import { ownCommand, writeLauncher } from "../base/launcher.ts";
import { realPath } from "../base/paths.ts";
import { findProgram, SYSTEM_PATH } from "../base/programs.ts";
import type { Driver } from "../runtimes/headless/driver.ts";
import { type Launch, requireProgram } from "../runtimes/headless/run.ts";
import { PROFILES, type Settings } from "./sandbox_profiles.ts";

export interface SandboxOptions {
  driver: Driver;
  /** The folder that the runtime will work in: a throwaway copy, since it is trusted. */
  dir: string;
  /** A scripted model's URL; or `"live"`, which passes on the runtime's key from helix's own environment. */
  model: { url: string } | "live";
  /** With a scripted model: Codex's plain tools instead of code mode, Copilot's `apply_patch` instead of `edit`. */
  otherTools?: boolean;
  /** The command behind `helix` on PATH: the running helix by default, and with `false` there is none. */
  helix?: readonly string[] | false;
  /** Where to find the runtime's program, and any others. Default: helix's own PATH. */
  searchPath?: string;
  /** More programs to put on PATH, beside the system's own. */
  programs?: readonly string[];
  /** With `false`, the folder is not trusted and its hooks are not approved, as on a user's first day. */
  trusted?: boolean;
}

/** A throwaway home and environment for one runtime. Pass it to `runAgent` as `launch`. It is no security boundary. */
export interface Sandbox extends Launch {
  home: string;
  /** The whole environment, which also suits helix and git. */
  env: Record<string, string>;
  clearEnv: true;
  remove(): void;
}

const GIT_CONFIG = "[user]\nname = helix\nemail = helix@example.invalid\n[init]\ndefaultBranch = main\n";
/** What a live run needs to reach its provider from behind a proxy. */
const NETWORK_VARIABLES = ["HTTPS_PROXY", "HTTP_PROXY", "NO_PROXY", "SSL_CERT_FILE", "NODE_EXTRA_CA_CERTS"];

function ownVariables(names: readonly string[]): Record<string, string> {
  return Object.fromEntries(names.map((name) => [name, Deno.env.get(name)]).filter(([, value]) => value));
}

/** The variables that could give a live run of this runtime its key, and the values of those that are set. */
export function liveCredentials(driver: Driver): { names: string[]; env: Record<string, string> } {
  const names = PROFILES[driver.id].credentials;
  return { names, env: ownVariables(names) };
}

/** Whether the runtime can be pointed at a scripted model. */
export function canBeScripted(driver: Driver): boolean {
  return PROFILES[driver.id].scripted !== undefined;
}

function modelSettings({ driver, model, otherTools = false }: SandboxOptions): Settings {
  if (model === "live") return { env: { ...ownVariables(NETWORK_VARIABLES), ...liveCredentials(driver).env } };
  const settings = PROFILES[driver.id].scripted?.(model.url, otherTools);
  if (!settings) throw new HelixError(`${driver.label} cannot use a scripted model`);
  return settings;
}

function fillBin(bin: string, { driver, helix = ownCommand(), searchPath, programs = [] }: SandboxOptions): void {
  if (helix) writeLauncher(bin, "helix", helix);
  // The runtimes' npm launchers need Node.
  for (const name of [driver.program, "node", "git", ...programs]) {
    const program = findProgram(name, searchPath);
    if (program) writeLauncher(bin, name, [program]);
  }
}

/** Makes a sandbox, which the caller must `remove`. Throws when the runtime's program is missing. */
export function createSandbox(options: SandboxOptions): Sandbox {
  const { driver, dir, searchPath, trusted = true } = options;
  requireProgram(driver, searchPath);
  const { quiet, trust } = PROFILES[driver.id];
  const git = { files: { ".gitconfig": GIT_CONFIG } };
  const layers: Settings[] = [git, quiet, modelSettings(options), trusted ? trust(realPath(dir)) : {}];

  const root = realPath(Deno.makeTempDirSync({ prefix: "helix-sandbox-" }));
  // Codex objects to a home inside the temporary folder, so that becomes its sibling.
  const [home, bin, temporary] = ["home", "bin", "tmp"].map((name) => join(root, name));
  for (const folder of [home, bin, temporary]) Deno.mkdirSync(folder);
  fillBin(bin, options);
  for (const [path, text] of layers.flatMap(({ files }) => Object.entries(files ?? {}))) {
    Deno.mkdirSync(dirname(join(home, path)), { recursive: true });
    Deno.writeTextFileSync(join(home, path), text, { append: true });
  }
  const env = {
    HOME: home,
    PATH: [bin, SYSTEM_PATH].join(delimiter),
    TMPDIR: temporary,
    LANG: "C.UTF-8",
    DENO_NO_UPDATE_CHECK: "1",
    // Copilot takes seconds to unpack itself into an empty cache, so all sandboxes share one.
    XDG_CACHE_HOME: cacheFolder(),
  };
  return {
    home,
    env: Object.assign(env, ...layers.map((layer) => layer.env)),
    clearEnv: true,
    trustArgs: layers.flatMap(({ args }) => args ?? []),
    remove: () => Deno.removeSync(root, { recursive: true }),
  };
}
