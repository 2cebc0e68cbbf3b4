import assert from "node:assert/strict";
import { resolveSettings } from "../../../lib/runtimes/genie/settings.ts";
import { folder } from "../../support.ts";

const CONFIG = `; made by hand
[DEFAULT]
host = default.example
token = default-token

[prod.eu]
host  = https://prod.example/  # the real one
token = a#b;c

[login]
host = https://login.example
auth_type = databricks-cli
`;
const HOME = folder({ ".databrickscfg": CONFIG });

function resolved(env, profile) {
  const { origin, credential } = resolveSettings({ HOME, ...env }, profile);
  return [origin, credential.token ?? credential.selector ?? credential.clientId];
}

Deno.test("the flag beats the environment, which beats the file", () => {
  const env = { DATABRICKS_HOST: "env.example", DATABRICKS_TOKEN: " env-token\n" };
  assert.deepEqual(resolved({}), ["https://default.example", "default-token"]);
  assert.deepEqual(resolved(env), ["https://env.example", "env-token"]);
  assert.deepEqual(resolved(env, "prod.eu"), ["https://prod.example", "a#b;c"]);
  assert.deepEqual(resolved({ DATABRICKS_CONFIG_PROFILE: "prod.eu" }), ["https://prod.example", "a#b;c"]);
  assert.deepEqual(resolved({ DATABRICKS_PROFILE: "login" }), ["https://login.example", "--profile=login"]);
});

Deno.test("a file with a byte order mark, CRLF and capitals names its default profile", () => {
  const text = `\ufeff[__settings__]\ndefault_profile = prod.eu\n${CONFIG}`.replaceAll("\n", " \r\n")
    .replaceAll("token =", "TOKEN =");
  const env = { HOME: folder({ cfg: text }), DATABRICKS_CONFIG_FILE: "~/cfg" };
  assert.deepEqual(resolved(env), ["https://prod.example", "a#b;c"]);
});

Deno.test("one workspace's token is never paired with another's host", () => {
  const other = { DATABRICKS_HOST: "other.example" };
  const asksCli = ["https://other.example", "--host=https://other.example"];
  assert.deepEqual(resolved(other), asksCli);
  assert.deepEqual(resolved({ ...other, DATABRICKS_CONFIG_PROFILE: "prod.eu" }), asksCli);
  assert.deepEqual(resolved({ ...other, DATABRICKS_TOKEN: "t" }, "login"), [
    "https://login.example",
    "--profile=login",
  ]);
  assert.throws(() => resolved({ DATABRICKS_TOKEN: "t" }), /No Databricks credentials/);
});

Deno.test("an address from the browser gives the host and the workspace id", () => {
  const settings = resolveSettings({ DATABRICKS_HOST: "https://a.example/editor?o=123#x", DATABRICKS_TOKEN: "t" });
  assert.deepEqual([settings.origin, settings.workspaceId], ["https://a.example", "123"]);
});

Deno.test("settings that cannot work say why", () => {
  const env = { DATABRICKS_HOST: "a.example", DATABRICKS_TOKEN: "t" };
  const both = { ...env, DATABRICKS_CLIENT_ID: "id", DATABRICKS_CLIENT_SECRET: "s" };
  assert.throws(() => resolved({}, "prod.ue"), {
    details: { path: `${HOME}/.databrickscfg`, help: 'Did you mean "prod.eu"?' },
  });
  assert.throws(() => resolved({ ...env, DATABRICKS_HOST: "http://a.example" }), /not encrypted/);
  assert.throws(() => resolved({ ...env, DATABRICKS_HOST: "http://127.0.0.1.example" }), /not encrypted/);
  assert.throws(() => resolved({ ...env, DATABRICKS_HOST: "no such host" }), /not an address/);
  assert.throws(() => resolved({ ...env, DATABRICKS_AUTH_TYPE: "azure-msi" }), /auth_type "azure-msi"/);
  assert.throws(() => resolved(both), /Both/);
  assert.deepEqual(resolved({ ...both, DATABRICKS_AUTH_TYPE: "oauth-m2m" }), ["https://a.example", "id"]);
});
