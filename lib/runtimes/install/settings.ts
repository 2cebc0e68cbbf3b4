import type { Node } from "jsonc-parser";
import { HelixError } from "../../base/errors.ts";
import { lineEnding, lineFinder } from "../../base/text.ts";
import { append, descend, member, parseSettings, remove } from "./json_edit.ts";
import type { SettingsRecord } from "./manifest.ts";

export const BYTE_ORDER_MARK = "\ufeff";

/** Something for a list in a settings file. `id` is a hook's command, or a plain string's own text. */
export interface SettingsEntry {
  keys: string[];
  id: string;
  value: unknown;
  /** Whether the runtime can read this file with comments in it. */
  comments?: boolean;
}

/** A settings file being edited, and what helix has added to it. `text` is undefined when there is no file. */
export interface Settings {
  path: string;
  text?: string;
  record: SettingsRecord;
}

type EntryName = Pick<SettingsEntry, "keys" | "id">;

const handlersOf = (group: Node): Node[] => member(group, "hooks")?.children ?? [];
const commandOf = (handler: Node): string => String(member(handler, "command")?.value);

/** An entry's position in its list, or -1. A hook counts even if the user has wrapped it or given helix a full path. */
export function entryIndex(root: Node | undefined, { keys, id }: EntryName): number {
  const call = id.replace(/^helix| ;.*$/g, "");
  const items = descend(root, keys)?.children ?? [];
  return items.findIndex((item) => item.value === id || handlersOf(item).some((one) => commandOf(one).includes(call)));
}

/** The text with a value added to a list, along with the list and the maps that lead to it where those are missing. */
function withValue(
  { path, text = "", record }: Settings,
  root: Node | undefined,
  keys: string[],
  value: unknown,
): string {
  let parent: Node | undefined;
  for (let depth = 0; depth <= keys.length; depth++) {
    const [node, isList] = [descend(root, keys.slice(0, depth)), depth === keys.length];
    if (!node) {
      const made = Array.from({ length: keys.length + 1 }, (_, end) => keys.slice(0, end).join(".")).slice(depth);
      record.containers = [...new Set([...record.containers, ...made])];
      const nested = keys.slice(depth).reduceRight<object>((inner, key) => ({ [key]: inner }), [value]);
      if (parent) return append(text, parent, nested, keys[depth - 1]);
      return `${JSON.stringify(nested, null, 2)}\n`.replaceAll("\n", lineEnding(text)) + text;
    }
    if (node.type !== (isList ? "array" : "object")) {
      const subject = depth ? `"${keys.slice(0, depth).join(".")}"` : "these settings";
      throw new HelixError(`Cannot add to ${subject}: it is of type ${node.type}`, {
        path,
        line: lineFinder(text)(node.offset),
        help: `Make it ${isList ? "a list" : "a map"} and run this again`,
      });
    }
    parent = node;
  }
  return append(text, parent!, value);
}

/** Adds an entry unless it is there, and records it. Throws when the file has no place for it. */
export function addEntry(settings: Settings, { keys, id, value, comments = false }: SettingsEntry): void {
  const { path, record } = settings;
  // Codex and Copilot run no hook from a file that starts with one.
  if (settings.text?.startsWith(BYTE_ORDER_MARK)) [settings.text, record.hadMark] = [settings.text.slice(1), true];
  const root = parseSettings(settings.text ?? "", path, { comments });
  const isThere = entryIndex(root, { keys, id }) !== -1;
  // A hook that calls helix is helix's, whoever put it there. A permission that was there is the user's.
  const isOurs = !isThere || value !== id;
  if (isOurs && !record.entries.some((entry) => entry.id === id)) record.entries.push({ keys, id });
  if (isThere) return;
  record.created ||= settings.text === undefined;
  settings.text = withValue(settings, root, keys, value);
}

/** What to remove for an entry: its whole group, unless the user has put hooks of their own in that. */
function removable(root: Node | undefined, { keys, id }: EntryName): Node | undefined {
  for (const item of descend(root, keys)?.children ?? []) {
    if (item.value === id) return item;
    const handler = handlersOf(item).find((handler) => commandOf(handler) === id);
    if (handler) return handlersOf(item).length === 1 ? item : handler;
  }
}

/** Removes the containers that helix added and that are now empty, innermost first; and so perhaps the file. */
function prune(settings: Settings, text: string): string | undefined {
  const { path, record } = settings;
  for (const container of record.containers.toSorted((a, b) => b.length - a.length)) {
    const node = descend(parseSettings(text, path), container ? container.split(".") : []);
    if (!node || text.slice(node.offset + 1, node.offset + node.length - 1).trim()) continue;
    if (container) text = remove(text, node);
    else text = text.slice(0, node.offset) + text.slice(node.offset + node.length).replace(/^(\r\n?|\n)/, "");
  }
  return record.created && !text ? undefined : text;
}

/** Takes out the entries that helix added, apart from those still wanted. */
export function removeEntries(settings: Settings, wanted: readonly EntryName[]): void {
  const { path, record } = settings;
  const unwanted = record.entries.filter(({ id }) => !wanted.some((entry) => entry.id === id));
  record.entries = record.entries.filter((entry) => !unwanted.includes(entry));
  let { text } = settings;
  if (text === undefined || !unwanted.length) return;
  for (const entry of unwanted.reverse()) {
    const node = removable(parseSettings(text, path), entry);
    if (node) text = remove(text, node);
  }
  text = prune(settings, text);
  const owesMark = record.hadMark && !record.entries.length && text?.startsWith(BYTE_ORDER_MARK) === false;
  settings.text = owesMark ? BYTE_ORDER_MARK + text : text;
}
