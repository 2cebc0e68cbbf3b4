// A stand-in for the Databricks workspace API on loopback, written from its documentation, with faults on request.
import { Buffer } from "node:buffer";
import { posix } from "node:path";

export const TOKEN = "dapi-made-up+token/0123456789";
export const CLIENT = { DATABRICKS_CLIENT_ID: "robot", DATABRICKS_CLIENT_SECRET: "made-up-secret" };
export const HOME = "/Users/zoë+test@example.com";
export const SKILL = `${HOME}/.assistant/skills/helix`;

export function failure(status, error_code, message = "It failed", headers = {}) {
  return Response.json({ error_code, message }, { status, headers });
}

const missing = () => failure(404, "RESOURCE_DOES_NOT_EXIST");

export class WorkspaceServer {
  /** Text by path, without /Workspace in front. */
  files = new Map();
  folders = new Set(["/", "/Users", HOME]);
  /** Folders that the group of all users has a grant on, with its level. */
  grants = new Map();
  requests = [];
  /** Sees each request first. A response that it returns is the answer. */
  fault = (_request) => undefined;
  #server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, (request) => this.#handle(request));

  get url() {
    return `http://127.0.0.1:${this.#server.addr.port}`;
  }

  get env() {
    return { DATABRICKS_HOST: this.url, DATABRICKS_TOKEN: TOKEN };
  }

  /** The requests that change something. */
  get writes() {
    return this.requests.filter(({ method }) => method !== "GET");
  }

  [Symbol.asyncDispose]() {
    return this.#server.shutdown();
  }

  put(path, text) {
    this.#mkdirs(posix.dirname(path));
    this.files.set(path, text);
  }

  /** The files under a folder, by their path from it. */
  under(folder) {
    const inside = [...this.files].filter(([path]) => path.startsWith(`${folder}/`));
    return Object.fromEntries(inside.map(([path, text]) => [path.slice(folder.length + 1), text]));
  }

  #mkdirs(path) {
    for (; !this.folders.has(path); path = posix.dirname(path)) this.folders.add(path);
  }

  /** Odd and above 2^53, so that a client that rounds it names no folder. */
  #id(path) {
    return `${9007199254740993n + 2n * BigInt([...this.folders].indexOf(path) + 1)}`;
  }

  #describe(path) {
    const type = this.files.has(path) ? "FILE" : "DIRECTORY";
    return `{"path":${JSON.stringify(path)},"object_type":"${type}","object_id":${this.#id(path)}}`;
  }

  #children(path) {
    return [...this.folders, ...this.files.keys()].filter((child) => child !== "/" && posix.dirname(child) === path);
  }

  async #handle(incoming) {
    const url = new URL(incoming.url);
    const text = await incoming.text();
    const json = incoming.headers.get("content-type") === "application/json";
    const body = json ? JSON.parse(text) : Object.fromEntries(text ? new URLSearchParams(text) : url.searchParams);
    const path = body.path && posix.normalize(body.path.replace(/^\/Workspace\//, "/"));
    const { method, headers } = incoming;
    const request = { method, call: posix.basename(url.pathname), path, body, headers: new Headers(headers) };
    this.requests.push({ ...request, time: Date.now() });
    const answer = this.fault(request);
    if (answer) return answer;
    if (url.pathname.startsWith("/oidc/")) return this.#signIn(request);
    if (headers.get("authorization") !== `Bearer ${TOKEN}`) return failure(401, 401, "Credential was not accepted");
    if (url.pathname === "/api/2.0/preview/scim/v2/Me") return Response.json({ userName: posix.basename(HOME) });
    if (url.pathname.startsWith("/api/2.0/permissions/directories/")) return this.#permissions(request);
    return url.pathname.startsWith("/api/2.0/workspace/") ? this.#workspace(request) : failure(400, "BAD_REQUEST");
  }

  #signIn({ call, body, headers }) {
    if (call === "oauth-authorization-server") return Response.json({ token_endpoint: `${this.url}/oidc/v1/token` });
    const known = headers.get("authorization") === `Basic ${btoa(Object.values(CLIENT).join(":"))}`;
    if (!known || body.grant_type !== "client_credentials" || body.scope !== "all-apis") return failure(401, 401);
    return Response.json({ access_token: TOKEN, expires_in: 3600 });
  }

  #permissions({ method, call, body }) {
    const folder = [...this.folders].find((path) => this.#id(path) === call);
    if (!folder) return missing();
    if (method === "PATCH") this.grants.set(folder, body.access_control_list[0].permission_level);
    const groups = this.grants.has(folder) ? ["admins", "users"] : ["admins"];
    return Response.json({ access_control_list: groups.map((group_name) => ({ group_name })) });
  }

  #workspace({ method, call, path, body }) {
    const exists = this.files.has(path) || this.folders.has(path);
    switch (`${method} ${call}`) {
      case "GET get-status":
        return exists ? new Response(this.#describe(path)) : missing();
      case "GET list": {
        const objects = (this.files.has(path) ? [path] : this.#children(path)).map((child) => this.#describe(child));
        return exists ? new Response(objects.length ? `{"objects":[${objects}]}` : "{}") : missing();
      }
      case "GET export":
        return exists ? Response.json({ content: Buffer.from(this.files.get(path)).toString("base64") }) : missing();
      case "POST mkdirs":
        if (this.files.has(path)) return failure(400, "RESOURCE_ALREADY_EXISTS");
        this.#mkdirs(path);
        return Response.json({});
      case "POST import":
        if (!["AUTO", "RAW"].includes(body.format)) return failure(400, "INVALID_PARAMETER_VALUE");
        if (!this.folders.has(posix.dirname(path))) return missing();
        if (this.folders.has(path) || (exists && !body.overwrite)) return failure(409, "RESOURCE_ALREADY_EXISTS");
        this.files.set(path, Buffer.from(body.content, "base64").toString());
        return new Response();
      case "POST delete":
        if (!exists) return missing();
        if (this.#children(path).length) return failure(400, "DIRECTORY_NOT_EMPTY");
        this.files.delete(path);
        this.folders.delete(path);
        return Response.json({});
    }
    return failure(400, "BAD_REQUEST");
  }
}
