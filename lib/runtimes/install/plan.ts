import { posix } from "node:path";
import { Refusal } from "../../base/errors.ts";
import { normalise } from "../../base/text.ts";
import { findBlock, putBlock, removeBlock } from "./block.ts";
import { Disk } from "./disk.ts";
import { type Backup, Draft, type Edit } from "./draft.ts";
import { BACKUPS, blockPrint, emptyManifest, fingerprint, isUnder, type Manifest, readManifest } from "./manifest.ts";
import { addEntry, BYTE_ORDER_MARK, removeEntries, type Settings } from "./settings.ts";
import type { Destination } from "./site.ts";
import type { Wanted } from "./wanted.ts";

/** Every step from what a destination holds to what is wanted there. */
export interface Plan {
  destination: Destination;
  before: Manifest;
  after: Manifest;
  backups: Backup[];
  edits: Edit[];
  /** Files and blocks that stay as they are, because the user edited or wrote them. */
  kept: string[];
  /** Paths to give back to what `--force` took them from. */
  restores: string[];
}

export interface PlanOptions {
  /** Back up and replace what is in the way. */
  force?: boolean;
  /** Only take out what is no longer wanted. */
  removeOnly?: boolean;
}

class Planner {
  readonly draft: Draft;
  readonly after: Manifest;
  readonly kept = new Set<string>();
  /** Most texts are wanted in two or three places. */
  readonly #prints = new Map<string, string>();

  constructor(readonly disk: Disk, readonly before: Manifest, readonly wanted: Wanted, readonly force: boolean) {
    this.draft = new Draft(disk);
    this.after = { ...structuredClone(before), runtimes: wanted.runtimes };
  }

  #print(text: string): string {
    if (!this.#prints.has(text)) this.#prints.set(text, fingerprint(text));
    return this.#prints.get(text)!;
  }

  isClaimed(path: string): boolean {
    return [...this.wanted.claims.keys()].some((claim) => isUnder(claim, path));
  }

  #isForeign(claim: string, sign: string): boolean {
    if (this.disk.linksOutside(claim)) return true;
    const text = sign in this.before.files ? undefined : this.draft.whole(sign).before;
    if (text === undefined) return false;
    return ![this.#print(this.wanted.files.get(sign)!), ...Object.values(this.before.files)].includes(
      this.#print(text),
    );
  }

  #backUp(path: string, { restore }: { restore: boolean }): void {
    const to = this.draft.backUp(path);
    if (to && restore) this.after.backups[path] = to;
  }

  /** Refuses, or with force clears away, each `helix` that helix did not write. */
  clearClaims(): void {
    const foreign = [...this.wanted.claims].filter(([claim, sign]) => this.#isForeign(claim, sign));
    for (const [path] of foreign) {
      if (this.force) this.#backUp(path, { restore: true });
      else {
        throw new Refusal("helix did not install this, and will not replace it unasked", {
          path,
          help: `Run this again with --force, which first moves it to ${BACKUPS}/`,
        });
      }
    }
  }

  removeFiles(isWanted: (path: string) => boolean): void {
    const unwanted = Object.keys(this.before.files).filter((path) => !isWanted(path));
    if (!unwanted.length) return;
    const stillUsed = new Set(Object.keys(this.before.files).filter(isWanted).map((path) => this.disk.at(path).real));
    for (const path of unwanted) {
      delete this.after.files[path];
      const edit = this.draft.whole(path);
      if (edit.before === undefined || stillUsed.has(edit.real)) continue;
      if (this.#print(edit.before) === this.before.files[path]) edit.after = undefined;
      else if (this.force) this.#backUp(path, { restore: false });
      else this.kept.add(path);
    }
  }

  addFile(path: string, text: string): void {
    const current = this.draft.whole(path).after;
    // Line ends may be git's doing, but a byte order mark hides a skill from Codex.
    const isCurrent = current !== undefined && normalise(current) === text && !current.startsWith(BYTE_ORDER_MARK);
    if (current !== undefined && !isCurrent && this.#print(current) !== this.before.files[path]) {
      if (!this.force) return void this.kept.add(path);
      this.#backUp(path, { restore: !(path in this.before.files) });
    }
    if (!isCurrent) this.draft.whole(path).after = text;
    this.after.files[path] = this.#print(text);
  }

  #editSettings(path: string, change: (settings: Settings) => void): void {
    const edit = this.draft.shared(path);
    const record = this.after.settings[path] ?? { created: false, containers: [], entries: [] };
    const settings = { path, text: edit.after, record };
    change(settings);
    edit.after = settings.text;
    if (record.entries.length) this.after.settings[path] = record;
    else delete this.after.settings[path];
  }

  /** Whether helix's lines, which the user has edited, may go: only by force, and after a copy of their file. */
  #overrules(path: string, edit: Edit): boolean {
    if (this.force) this.draft.copy(edit);
    else this.kept.add(path);
    return this.force;
  }

  removeShared(): void {
    for (const path of Object.keys(this.before.settings)) {
      this.#editSettings(path, (settings) => removeEntries(settings, this.wanted.settings.get(path) ?? []));
    }
    for (const [path, { created, hash }] of Object.entries(this.before.blocks)) {
      if (this.wanted.blocks.has(path)) continue;
      delete this.after.blocks[path];
      const edit = this.draft.shared(path);
      const heir = [...this.wanted.blocks.keys()].find((other) => this.disk.at(other).real === edit.real);
      const block = findBlock(edit.after ?? "", path);
      if (heir) this.after.blocks[heir] = { hash, created: created || !!this.after.blocks[heir]?.created };
      else if (block) {
        const isUntouched = blockPrint(edit.after!.slice(block.start, block.end)) === hash;
        if (isUntouched || this.#overrules(path, edit)) edit.after = removeBlock(edit.after!, block);
      }
      if (created && edit.after === "") edit.after = undefined;
    }
  }

  addShared(): void {
    for (const [path, entries] of this.wanted.settings) {
      this.#editSettings(path, (settings) => entries.forEach((entry) => addEntry(settings, entry)));
    }
    for (const [path, lines] of this.wanted.blocks) this.#addBlock(path, lines);
  }

  #addBlock(path: string, lines: string): void {
    const edit = this.draft.shared(path);
    const text = edit.after ?? "";
    const record = this.before.blocks[path];
    const block = findBlock(text, path);
    const [current, hash] = [block && blockPrint(text.slice(block.start, block.end)), blockPrint(lines)];
    if (current && current !== hash && current !== record?.hash && !this.#overrules(path, edit)) return;
    this.after.blocks[path] = { created: record?.created || edit.before === undefined, hash };
    if (current !== hash) edit.after = putBlock(text, lines, block);
  }
}

/** Works out every change without making one, so that any conflict is found first. Throws on the first conflict. */
export function planChanges(destination: Destination, wanted: Wanted, options: PlanOptions = {}): Plan {
  const before = readManifest(destination) ?? emptyManifest();
  const planner = new Planner(new Disk(destination), before, wanted, options.force ?? false);
  const { draft, after } = planner;
  if (!options.removeOnly) planner.clearClaims();
  planner.removeFiles((path) => wanted.files.has(path) || (!!options.removeOnly && planner.isClaimed(path)));
  planner.removeShared();
  if (!options.removeOnly) {
    for (const [path, text] of wanted.files) planner.addFile(path, text);
    planner.addShared();
  }
  const restores = Object.keys(before.backups).filter((path) => !wanted.files.has(path) && !planner.isClaimed(path));
  for (const path of restores) delete after.backups[path];
  const edits = draft.changes();
  const written = edits.filter((edit) => edit.after !== undefined).map(({ path }) => path);
  const folders = draft.missingFolders([...draft.backups.map(({ to }) => to), ...written]);
  // The manifest's folder is helix's even if it is there already, as it is after a run that was killed at once.
  after.folders = [...new Set([posix.dirname(destination.manifest), ...before.folders, ...folders])].sort();
  // Applying the plan removes those that are empty, so they too must be shown to lie inside.
  for (const folder of before.folders) planner.disk.entry(folder);
  return { destination, before, after, backups: draft.backups, edits, kept: [...planner.kept], restores };
}
