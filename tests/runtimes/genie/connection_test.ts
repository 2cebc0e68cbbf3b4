import assert from "node:assert/strict";
import { WorkspaceApi } from "../../../lib/runtimes/genie/api.ts";
import { resolveSettings } from "../../../lib/runtimes/genie/settings.ts";
import { signIn } from "../../../lib/runtimes/genie/sign_in.ts";
import { CLIENT, failure, HOME, TOKEN, WorkspaceServer } from "./workspace_server.ts";

async function home(env) {
  return new WorkspaceApi(await signIn(resolveSettings(env))).home();
}

Deno.test("a throttled call waits as long as it is told, in seconds or until a date", async () => {
  await using server = new WorkspaceServer();
  let date;
  server.fault = () => {
    if (server.requests.length === 1) return failure(429, "RESOURCE_EXHAUSTED", "Slow down", { "Retry-After": "1" });
    if (date) return undefined;
    date = new Date(Date.now() + 2500).toUTCString();
    return new Response("<html>Down</html>", { status: 503, headers: { "Retry-After": date } });
  };
  assert.equal(await home(server.env), HOME);
  const [first, second, third] = server.requests.map(({ time }) => time);
  assert.ok(second - first >= 1000 && third >= Date.parse(date));
});

Deno.test("retries end: after ten, at a wait of an hour, and at once for a refusal", async () => {
  for (const [status, wait, attempts] of [[429, "0", 10], [429, "3600", 1], [403, "0", 1]]) {
    await using server = new WorkspaceServer();
    server.fault = () => failure(status, "NO", "Not now", { "Retry-After": wait });
    await assert.rejects(home(server.env), {
      message: `Cannot sign in: ${server.url} answered ${status} (NO: Not now)`,
    });
    assert.equal(server.requests.length, attempts);
  }
});

Deno.test("a login page in place of the API is named as such", async () => {
  await using server = new WorkspaceServer();
  server.fault = ({ headers }) => headers.get("x-databricks-workspace-id") !== "7" && new Response("<html>Log in");
  await assert.rejects(home(server.env), /did not answer as the Databricks API does/);
  assert.equal(await home({ ...server.env, DATABRICKS_HOST: `${server.url}/?o=7` }), HOME);
});

Deno.test("a service principal's secret is traded for a token", async () => {
  await using server = new WorkspaceServer();
  assert.equal(await home({ DATABRICKS_HOST: server.url, ...CLIENT }), HOME);
});

Deno.test("no credential follows a redirect or goes to a foreign token endpoint", async () => {
  await using server = new WorkspaceServer();
  await using other = new WorkspaceServer();
  server.fault = () => Response.redirect(`${other.url}/api/2.0/preview/scim/v2/Me`, 307);
  await assert.rejects(home(server.env), /answered 307/);
  server.fault = () => Response.json({ token_endpoint: `${other.url}/oidc/v1/token` });
  await assert.rejects(home({ DATABRICKS_HOST: server.url, ...CLIENT }), /asks for the secret to go to/);
  assert.deepEqual(other.requests, []);
});

Deno.test("an error that echoes a credential is shown without it", async () => {
  await using server = new WorkspaceServer();
  const echoes = [TOKEN, encodeURIComponent(TOKEN), "x".repeat(290) + TOKEN];
  for (const echo of echoes) {
    server.fault = () => failure(401, undefined, echo);
    await assert.rejects(home(server.env), /\(x*\[hidden\]\)$/);
  }
  server.fault = ({ call, headers }) =>
    call === "token" && failure(401, undefined, `${headers.get("authorization")} ${CLIENT.DATABRICKS_CLIENT_SECRET}`);
  await assert.rejects(home({ DATABRICKS_HOST: server.url, ...CLIENT }), /\(Basic \[hidden\] \[hidden\]\)$/);
  await assert.rejects(
    home({ ...server.env, DATABRICKS_TOKEN: `${TOKEN}\nmore` }),
    /^Error: The Databricks token holds/,
  );
});
