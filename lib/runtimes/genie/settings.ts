import { join } from "node:path";
import { HelixError } from "../../base/errors.ts";
import { readText } from "../../base/files.ts";
import { unknownName } from "../../base/suggest.ts";
import type { Environment } from "../runtimes.ts";

/** How helix proves who it is. `selector` is the flag that tells the Databricks CLI which login to use. */
export type Credential =
  | { kind: "pat"; token: string }
  | { kind: "oauth-m2m"; clientId: string; secret: string }
  | { kind: "databricks-cli"; selector: string };

/** A workspace and the credential that belongs to it. */
export interface Settings {
  /** Scheme, host and port. */
  origin: string;
  workspaceId?: string;
  credential: Credential;
}

const KEYS = ["host", "workspace_id", "token", "client_id", "client_secret", "auth_type"];

/** Settings from one place, under their names in .databrickscfg. */
type Source = Record<string, string | undefined>;

/** The one-line error for having nothing to sign in with. */
export function noCredentials(): HelixError {
  return new HelixError("No Databricks credentials: set DATABRICKS_HOST and DATABRICKS_TOKEN, or pass --profile NAME");
}

/** General INI readers cut a value at any `#` or `;` and split section names at dots. Databricks does neither. */
function parseProfiles(text: string): Map<string, Source> {
  const profiles = new Map<string, Source>();
  let section = "DEFAULT";
  for (const line of text.split("\n").map((line) => line.replace(/(^|\s)[#;].*/, "").trim())) {
    section = /^\[(.*)\]$/.exec(line)?.[1].trim() ?? section;
    const [, key, value] = /^(\w+)\s*[=:]\s*(.*)$/.exec(line) ?? [];
    if (value) {
      profiles.set(section, { ...profiles.get(section), [key.toLowerCase()]: value.replace(/^(["'])(.*)\1$/, "$2") });
    }
  }
  return profiles;
}

/** The named profile, or else the file's default one, with its name under `profile`. */
function readProfile(env: Environment, named?: string): Source {
  const home = env.HOME ?? env.USERPROFILE ?? "";
  const configured = env.DATABRICKS_CONFIG_FILE?.replace(/^~(?=[\\/])/, () => home);
  const path = configured || (home && join(home, ".databrickscfg"));
  const profiles = parseProfiles((path && readText(path)) ?? "");
  const name = named ?? profiles.get("__settings__")?.default_profile;
  profiles.delete("__settings__");
  if (name === undefined || profiles.has(name)) {
    return { ...profiles.get(name ?? "DEFAULT"), profile: name ?? "DEFAULT" };
  }
  const error = unknownName("Databricks profile", name, [...profiles.keys()]);
  throw new HelixError(error.message, { path, help: error.details.help ?? 'Make one with "databricks auth login"' });
}

/** Accepts a bare host name, or an address pasted from the browser. */
function parseHost(host: string): URL {
  const address = host.includes("://") ? host : `https://${host}`;
  const help = "Give the workspace's address, starting with https://";
  // The value stays out of the message: it may be a token in the wrong variable.
  if (!URL.canParse(address)) throw new HelixError("The Databricks host is not an address", { help });
  const url = new URL(address);
  const loopback = /^(localhost|127(\.\d+){3}|\[::1\])$/.test(url.hostname);
  if (url.protocol === "https:" || (url.protocol === "http:" && loopback)) return url;
  throw new HelixError(`Cannot send credentials to ${url.protocol}//${url.host}: it is not encrypted`, { help });
}

/** Fills the gaps in `first` from `second`, but never pairs one workspace's credential with another's address. */
function combine(first: Source, second: Source): Source {
  if (first.host && second.host && parseHost(first.host).origin !== parseHost(second.host).origin) return first;
  const combined = { ...second, ...first };
  if (!first.token && !first.client_secret) return combined;
  return { ...combined, token: first.token, client_secret: first.client_secret, auth_type: first.auth_type };
}

function chooseCredential(source: Source, origin: string): Credential {
  const { token, client_id: clientId, client_secret: secret, auth_type: wanted, profile } = source;
  if (token && secret && !wanted) {
    throw new HelixError("Both a Databricks token and a client secret are set", {
      help: "Unset one, or set DATABRICKS_AUTH_TYPE to pat or oauth-m2m",
    });
  }
  const kind = wanted ?? (token ? "pat" : clientId || secret ? "oauth-m2m" : "databricks-cli");
  switch (kind) {
    case "pat":
      if (token) return { kind, token };
      throw noCredentials();
    case "oauth-m2m":
      if (clientId && secret) return { kind, clientId, secret };
      throw new HelixError("No Databricks credentials: set both DATABRICKS_CLIENT_ID and DATABRICKS_CLIENT_SECRET");
    case "databricks-cli":
      return { kind, selector: profile ? `--profile=${profile}` : `--host=${origin}` };
    default:
      throw new HelixError(`Cannot sign in to Databricks with auth_type "${kind}"`, {
        help: "Use pat, oauth-m2m or databricks-cli",
      });
  }
}

/** Finds the workspace and its credential: `--profile` first, then the environment, then .databrickscfg. */
export function resolveSettings(env: Environment, profile?: string): Settings {
  const variables = KEYS.map((key) => [key, env[`DATABRICKS_${key.toUpperCase()}`]?.trim()]);
  let source: Source = Object.fromEntries(variables.filter(([, value]) => value));
  const named = env.DATABRICKS_CONFIG_PROFILE || env.DATABRICKS_PROFILE;
  if (profile) source = combine(readProfile(env, profile), source);
  else if (named) source = combine(source, readProfile(env, named));
  else if (!source.host && !source.token && !source.client_secret) source = combine(source, readProfile(env));
  if (!source.host) throw noCredentials();
  const { origin, searchParams } = parseHost(source.host);
  const workspaceId = source.workspace_id ?? searchParams.get("o") ?? undefined;
  return { origin, workspaceId, credential: chooseCredential(source, origin) };
}
