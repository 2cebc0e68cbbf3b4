import { Buffer } from "node:buffer";
import * as v from "valibot";
import { HelixError } from "../../base/errors.ts";
import { runProcess } from "../../base/process.ts";
import { findProgram } from "../../base/programs.ts";
import { Connection, parseReply } from "./connection.ts";
import { noCredentials, type Settings } from "./settings.ts";

const tokenReply = v.object({ access_token: v.string() });

/** Trades a service principal's secret for a token, at an endpoint that must be on the workspace's own host. */
async function exchangeSecret(connection: Connection, clientId: string, secret: string): Promise<string> {
  const action = "sign in as the service principal";
  const { token_endpoint } = await connection.call({
    action,
    path: "/oidc/.well-known/oauth-authorization-server",
    reply: v.object({ token_endpoint: v.pipe(v.string(), v.url()) }),
  });
  const endpoint = new URL(token_endpoint);
  if (endpoint.origin !== connection.origin) {
    throw new HelixError(`Cannot ${action}: ${connection.origin} asks for the secret to go to ${endpoint.origin}`, {
      help: "Set the Databricks host to the workspace's own address, or use a token",
    });
  }
  connection.authorize("Basic", Buffer.from(`${clientId}:${secret}`).toString("base64"), secret);
  const body = new URLSearchParams({ grant_type: "client_credentials", scope: "all-apis" });
  const path = endpoint.pathname + endpoint.search;
  return (await connection.call({ action, method: "POST", path, body, reply: tokenReply })).access_token;
}

/** The token of an earlier `databricks auth login`. The CLI's own output is never shown: it may hold one. */
async function askCli(selector: string): Promise<string> {
  if (!findProgram("databricks")) throw noCredentials();
  const { stdout } = await runProcess(["databricks", "auth", "token", selector], { timeoutMs: 60_000 });
  const reply = v.safeParse(tokenReply, parseReply(stdout));
  if (reply.success) return reply.output.access_token;
  throw new HelixError(`No Databricks credentials: set DATABRICKS_TOKEN, or run "databricks auth login ${selector}"`);
}

/** A connection that carries the token that these settings lead to. */
export async function signIn({ origin, workspaceId, credential }: Settings): Promise<Connection> {
  const connection = new Connection(origin, workspaceId);
  if (credential.kind === "pat") connection.authorize("Bearer", credential.token);
  else if (credential.kind === "databricks-cli") connection.authorize("Bearer", await askCli(credential.selector));
  else connection.authorize("Bearer", await exchangeSecret(connection, credential.clientId, credential.secret));
  return connection;
}
