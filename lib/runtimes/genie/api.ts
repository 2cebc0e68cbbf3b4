import { Buffer } from "node:buffer";
import { posix } from "node:path";
import * as v from "valibot";
import { HelixError } from "../../base/errors.ts";
import { sha256 } from "../../base/hash.ts";
import type { Schema } from "../../base/schema.ts";
import { ApiError, type Connection } from "./connection.ts";

/** Calls in flight at once: enough to hide latency, and well under the workspace's rate limits. */
const PARALLEL_CALLS = 4;

const nothing = v.object({});
const remoteObject = v.object({ path: v.string(), object_type: v.string(), object_id: v.optional(v.string()) });
const permissions = v.object({
  access_control_list: v.optional(v.array(v.object({ group_name: v.optional(v.string()) })), []),
});

/** Runs work on every item, a few at a time. After a failure it starts no more, and throws once the rest have ended. */
export async function eachInParallel<T>(items: Iterable<T>, work: (item: T) => Promise<unknown>): Promise<void> {
  const queue = [...items];
  const failures: unknown[] = [];
  const worker = async (): Promise<void> => {
    while (queue.length && !failures.length) await work(queue.shift()!).catch((error) => failures.push(error));
  };
  await Promise.all(Array.from({ length: PARALLEL_CALLS }, worker));
  if (failures.length) throw failures[0];
}

/** A path without the optional `/Workspace` in front, so that two spellings of one place compare equal. */
function canonical(path: string): string {
  return path.replace(/^\/Workspace(?=\/)/, "");
}

function undefinedIfMissing(error: unknown): undefined {
  if (error instanceof ApiError && (error.code === "RESOURCE_DOES_NOT_EXIST" || error.status === 404)) return undefined;
  throw error;
}

/** The workspace's files and permissions. Paths are absolute. */
export class WorkspaceApi {
  constructor(readonly connection: Connection) {}

  #get<T>(action: string, endpoint: string, query: Record<string, string>, reply: Schema<T>): Promise<T | undefined> {
    const search = Object.entries(query).map(([key, value]) => `${key}=${encodeURIComponent(value)}`).join("&");
    return this.connection.call({ action, path: `/api/2.0/workspace/${endpoint}?${search}`, reply })
      .catch(undefinedIfMissing);
  }

  async #post(action: string, endpoint: string, body: object): Promise<void> {
    await this.connection.call({
      action,
      method: "POST",
      path: `/api/2.0/workspace/${endpoint}`,
      body,
      reply: nothing,
    });
  }

  /** The home folder of whoever is signed in. */
  async home(): Promise<string> {
    const reply = v.object({ userName: v.pipe(v.string(), v.regex(/^(?!\.+$)[^/]+$/)) });
    const { userName } = await this.connection.call({ action: "sign in", path: "/api/2.0/preview/scim/v2/Me", reply });
    return `/Users/${userName}`;
  }

  /** The kind of everything under a folder, such as FILE or DIRECTORY, by its path from there. */
  async tree(folder: string): Promise<Map<string, string>> {
    const found = new Map<string, string>();
    const reply = v.object({ objects: v.optional(v.array(remoteObject), []) });
    const pending = [""];
    while (pending.length) {
      await eachInParallel(pending.splice(0), async (under) => {
        const path = posix.join(folder, under);
        for (const object of (await this.#get(`list ${path}`, "list", { path }, reply))?.objects ?? []) {
          const name = posix.basename(object.path);
          // Listing a file returns that file. Anything else that is not a child must never be acted on.
          if (canonical(object.path) !== canonical(posix.join(path, name))) {
            throw new HelixError("Cannot use this as a folder", { path, help: "Move it away and run this again" });
          }
          found.set(posix.join(under, name), object.object_type);
          if (object.object_type === "DIRECTORY") pending.push(posix.join(under, name));
        }
      });
    }
    return found;
  }

  /** A file's bytes, or undefined when there is no such file. */
  async download(path: string): Promise<Uint8Array | undefined> {
    const reply = v.object({ content: v.optional(v.string(), "") });
    const file = await this.#get(`download ${path}`, "export", { path, format: "AUTO" }, reply);
    return file && Buffer.from(file.content, "base64");
  }

  /** Makes the folders that these files will be in. */
  makeFoldersFor(files: string[]): Promise<void> {
    const folders = [...new Set(files.map((file) => posix.dirname(file)))];
    const leaves = folders.filter((folder) => !folders.some((other) => other.startsWith(`${folder}/`)));
    return eachInParallel(leaves, (path) => this.#post(`make the folder ${path}`, "mkdirs", { path }));
  }

  /** Writes a file and reads it back. A copy that keeps arriving damaged is deleted, so that no one relies on it. */
  async upload(path: string, data: string | Uint8Array): Promise<void> {
    // AUTO would turn a script that looks like a notebook into one, and drop its extension.
    const format = /\.(md|ya?ml|json)$/.test(path) ? "AUTO" : "RAW";
    const content = Buffer.from(data).toString("base64");
    for (let attempt = 0; attempt < 2; attempt++) {
      await this.#post(`upload ${path}`, "import", { path, content, format, overwrite: true });
      const stored = await this.download(path);
      if (stored && sha256(stored) === sha256(data)) return;
    }
    await this.delete(path);
    throw new HelixError(`Cannot verify ${path}: the workspace does not return what was uploaded`, {
      help: "Run this again to finish",
    });
  }

  /** Deletes one file or empty folder. Nothing here deletes recursively, so what helix has not seen is safe. */
  async delete(path: string): Promise<void> {
    await this.#post(`delete ${path}`, "delete", { path, recursive: false }).catch((error) => {
      if (!(error instanceof ApiError && error.code === "DIRECTORY_NOT_EMPTY")) undefinedIfMissing(error);
    });
  }

  async #permissionsPath(path: string): Promise<string> {
    const id = (await this.#get(`find ${path}`, "get-status", { path }, remoteObject))?.object_id;
    if (id) return `/api/2.0/permissions/directories/${encodeURIComponent(id)}`;
    throw new HelixError(`Cannot find ${path} in the workspace`);
  }

  /** Whether the group of all users has any permission on a folder. The lowest is to read. */
  async isPublic(folder: string): Promise<boolean> {
    const path = await this.#permissionsPath(folder);
    const reply = await this.connection.call({ action: `read the permissions of ${folder}`, path, reply: permissions });
    return reply.access_control_list.some(({ group_name }) => group_name === "users");
  }

  /** Lets all users read a folder, and keeps its other grants. */
  async makePublic(folder: string): Promise<void> {
    const path = await this.#permissionsPath(folder);
    const body = { access_control_list: [{ group_name: "users", permission_level: "CAN_READ" }] };
    await this.connection.call({ action: `let all users read ${folder}`, method: "PATCH", path, body, reply: nothing });
  }
}
