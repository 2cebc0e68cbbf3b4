import * as v from "valibot";
import { HelixError } from "../../base/errors.ts";
import { sha256 } from "../../base/hash.ts";
import { stableJson } from "../../base/state.ts";
import type { Environment } from "../runtimes.ts";
import { eachInParallel, WorkspaceApi } from "./api.ts";
import { parseReply } from "./connection.ts";
import { resolveSettings } from "./settings.ts";
import { signIn } from "./sign_in.ts";

/** The file in the skill's folder that records what helix uploaded. */
export const MANIFEST = ".helix-manifest.json";

export const SHARED_FOLDER = "/Workspace/.assistant/skills/helix";

const manifestSchema = v.object({ version: v.literal(1), files: v.record(v.string(), v.array(v.string())) });

/** The hashes that each file may have if it is as helix left it. During an upgrade there are two. */
export type Manifest = Map<string, string[]>;

/** Which workspace, which copy of the skill, and how to treat it. */
export interface GenieOptions {
  env: Environment;
  profile?: string;
  /** The copy for the whole workspace, not the signed-in user's. */
  shared?: boolean;
  /** The user's copy was asked for by name, so it is meant even for a service principal. */
  user?: boolean;
  dryRun?: boolean;
  force?: boolean;
}

/** What a run did, or would do. Paths are relative to `folder`. */
export interface GenieReport {
  host: string;
  folder: string;
  uploaded: string[];
  removed: string[];
  /** Files that someone else wrote or edited, left as they are. */
  kept: string[];
  unchanged: number;
  /** Where the files that `--force` replaced or removed were copied. */
  backup?: string;
  warnings: string[];
}

/** The skill's folder in a user's home. */
export function userFolder(home: string): string {
  return `${home}/.assistant/skills/helix`;
}

export function manifestText(manifest: Manifest): string {
  return stableJson({ version: 1, files: Object.fromEntries(manifest) });
}

/** One copy of the skill in a workspace, as it was when it was opened. */
export class Installation {
  /** The kind of everything in the folder. Only what is listed here is ever deleted, whatever the manifest says. */
  objects: Map<string, string> = new Map();
  /** Undefined when helix has not installed here. */
  manifest?: Manifest;
  #bytes = new Map<string, Uint8Array | undefined>();

  private constructor(readonly api: WorkspaceApi, readonly home: string, readonly folder: string) {}

  /** Signs in, and reads the folder's listing and manifest. */
  static async open({ env, profile, shared, user, force }: GenieOptions): Promise<Installation> {
    const settings = resolveSettings(env, profile);
    if (settings.credential.kind === "oauth-m2m" && !shared && !user) {
      throw new HelixError("No person would see a skill in a service principal's home folder", {
        help: "Pass --shared for the whole workspace, or --user if you do mean that folder",
      });
    }
    const api = new WorkspaceApi(await signIn(settings));
    const home = await api.home();
    const installation = new Installation(api, home, shared ? SHARED_FOLDER : userFolder(home));
    installation.objects = await api.tree(installation.folder);
    await installation.#readManifest(force);
    return installation;
  }

  async #readManifest(force?: boolean): Promise<void> {
    await this.load([MANIFEST]);
    const bytes = this.#bytes.get(MANIFEST);
    if (!bytes) return;
    const parsed = v.safeParse(manifestSchema, parseReply(new TextDecoder().decode(bytes)));
    if (parsed.success) this.manifest = new Map(Object.entries(parsed.output.files));
    else if (!force) {
      throw new HelixError("Cannot read helix's record of what it uploaded", {
        path: this.locate(MANIFEST),
        help: 'Upgrade helix if a later version wrote it; otherwise run "helix install genie --force"',
      });
    }
  }

  /** A file's absolute path in the workspace. */
  locate(path: string): string {
    return `${this.folder}/${path}`;
  }

  /** Downloads those of these files that exist. The workspace keeps no hashes, so this is the only way to see an edit. */
  load(paths: Iterable<string>): Promise<void> {
    const present = [...new Set(paths)].filter((path) => this.objects.get(path) === "FILE");
    return eachInParallel(present, async (path) => this.#bytes.set(path, await this.api.download(this.locate(path))));
  }

  /** The hash of a loaded file; undefined when there is no such file. */
  hashOf(path: string): string | undefined {
    const bytes = this.#bytes.get(path);
    return bytes && sha256(bytes);
  }

  /** Whether a loaded file is exactly as helix uploaded it. */
  isUntouched(path: string): boolean {
    return this.manifest?.get(path)?.includes(this.hashOf(path) ?? "") ?? false;
  }

  /** The files that the manifest names and that are still there. */
  recorded(): string[] {
    return [...this.manifest?.keys() ?? []].filter((path) => path !== MANIFEST && this.objects.get(path) === "FILE");
  }

  /** A report of no change. */
  emptyReport(): GenieReport {
    const { origin: host } = this.api.connection;
    return { host, folder: this.folder, uploaded: [], removed: [], kept: [], unchanged: 0, warnings: [] };
  }

  /** Copies loaded files to a new folder where Genie does not look for skills, and returns it. */
  async backUp(paths: string[]): Promise<string | undefined> {
    if (!paths.length) return undefined;
    const backup = `${this.home}/.assistant/helix-backups/${new Date().toISOString().replaceAll(":", "-")}`;
    await this.api.makeFoldersFor(paths.map((path) => `${backup}/${path}`));
    await eachInParallel(paths, (path) => this.api.upload(`${backup}/${path}`, this.#bytes.get(path)!));
    return backup;
  }

  /** Deletes files, then those of their folders that are left empty. */
  async remove(paths: string[]): Promise<void> {
    await eachInParallel(paths, (path) => this.api.delete(this.locate(path)));
    const folders = [...this.objects.keys()].filter((folder) => paths.some((path) => path.startsWith(`${folder}/`)));
    // In reverse order, a folder comes after everything in it.
    for (const folder of folders.sort().reverse()) await this.api.delete(this.locate(folder));
  }
}
