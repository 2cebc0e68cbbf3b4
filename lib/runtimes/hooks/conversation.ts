// What helix remembers about a conversation between calls of the hook: one small file each, outside the project.
import { join } from "node:path";
import { asMap, type HookCall } from "./call.ts";

const VERSION = 1;
const KEPT_MS = 14 * 24 * 3600_000;
/** Longer than a runtime takes to run all its hooks for one event. */
const ONE_EVENT_MS = 60_000;

interface Memory {
  version: number;
  /** The mode that each agent last loaded. */
  modes: Record<string, string>;
  /** Which settings file's hook last answered each event, and when. */
  answers: Record<string, { origin: string; time: number }>;
}

function folderOf({ env }: HookCall): string | undefined {
  const state = env.XDG_STATE_HOME || env.LOCALAPPDATA || (env.HOME && join(env.HOME, ".local", "state"));
  return state && join(state, "helix", "conversations");
}

function forgetOld(folder: string): void {
  for (const { name } of Deno.readDirSync(folder)) {
    if (Date.now() - Number(Deno.statSync(join(folder, name)).mtime) > KEPT_MS) Deno.removeSync(join(folder, name));
  }
}

/**
 * Reads a conversation's memory, and with `writing` saves what `work` makes of it. Runtimes run hooks side by side, so
 * this holds a lock. Undefined where nothing can be kept: the hook must go on without it.
 */
function withMemory<T>(call: HookCall, writing: boolean, work: (memory: Memory) => T): T | undefined {
  const folder = folderOf(call);
  if (!folder || !call.conversation) return undefined;
  const path = join(folder, `${call.conversation.replace(/[^\w-]/g, "_").slice(-120)}.json`);
  let file: Deno.FsFile | undefined;
  let kept: T | undefined;
  try {
    if (writing) Deno.mkdirSync(folder, { recursive: true, mode: 0o700 });
    file = Deno.openSync(path, { read: true, write: writing, create: writing });
    file.lockSync(writing);
    const bytes = new Uint8Array(file.statSync().size);
    file.readSync(bytes);
    const saved = asMap(new TextDecoder().decode(bytes));
    const memory = saved.version === VERSION
      ? saved as unknown as Memory
      : { version: VERSION, modes: {}, answers: {} };
    const result = work(memory);
    if (!writing) return result;
    file.truncateSync(0);
    file.seekSync(0, Deno.SeekMode.Start);
    file.writeSync(new TextEncoder().encode(JSON.stringify(memory)));
    kept = result;
    if (!bytes.length) forgetOld(folder);
    return result;
  } catch {
    return kept;
  } finally {
    file?.close();
  }
}

/** The mode that this agent last loaded, or else the one that the main agent did. */
export function loadedMode(call: HookCall): string | undefined {
  return withMemory(call, false, ({ modes }) => modes[call.agent] ?? modes[""]);
}

export function noteMode(call: HookCall, mode: string): void {
  withMemory(call, true, ({ modes }) => modes[call.agent] = mode);
}

/** Whether two settings files are such that one runtime may read both. */
function isRival(one: string, other: string): boolean {
  const readers = [one, other].map((origin) => origin.replace(/-.*/, "").replace("copilot", "claude"));
  return one !== other && (readers[0] === readers[1] || readers.includes("plugin"));
}

/**
 * Whether this call is the one to answer an event. A runtime may run helix's hook from a project's two settings files,
 * the user's and a plugin's, and which of those it trusts cannot be told from outside. So the first to call wins.
 * With nowhere to note that, the personal file gives way wherever the shared one, at the project's `top`, is read too.
 */
export function winsEvent(call: HookCall, event: string, top?: string): boolean {
  return withMemory(call, true, ({ answers }) => {
    const key = `${event} in ${call.cwd}`;
    const last = answers[key];
    if (last && isRival(last.origin, call.origin) && Date.now() - last.time < ONE_EVENT_MS) return false;
    answers[key] = { origin: call.origin, time: Date.now() };
    return true;
  }) ?? !(call.conversation && call.origin === "claude-local" && (call.cwd === top || call.env.COPILOT_CLI));
}
