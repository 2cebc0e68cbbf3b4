import type { Runtime } from "../runtimes.ts";
import type { AgentEvent } from "./transcript.ts";

/** What an agent may do without being asked. The user's own settings for the runtime still apply. */
export interface Permission {
  write: boolean;
  /** `helix` and `ddx bead` commands; also the `git` commands that only read; or `any` command, which committing needs. */
  shell: "helix" | "git" | "any";
}

/** When a run is stopped. */
export interface Caps {
  seconds: number;
  /** The model's turns where the runtime counts them, and otherwise its tool calls. */
  turns: number;
  /** Applies only where the driver has `cost` among its own caps. */
  costUsd?: number;
}

/** One message to an agent, apart from its text, which always goes to the program's input. */
export interface Invocation {
  /** The real, absolute folder to work in. */
  cwd: string;
  permission: Permission;
  caps: Caps;
  /** An earlier transcript's `conversationId`, to continue that conversation. */
  resume?: string;
  model?: string;
}

/** How to run one coding agent without a terminal and read what it does. */
export interface Driver extends Pick<Runtime, "id" | "label" | "program"> {
  /** What to tell a user who lacks the program, or is logged out. */
  installHelp: string;
  loginHelp: string;
  /** The caps that the program applies itself. helix applies time and turns otherwise. */
  ownCaps: readonly ("turns" | "cost")[];
  /** Whether its output is one JSON value a line, or a single one at the end. */
  output: "lines" | "whole";
  /** `scratch` is an empty folder that lasts as long as the run. */
  args(invocation: Invocation, scratch: string): string[];
  /** What one JSON value of the output says. The value may have any shape. */
  read(record: Json): AgentEvent[];
  /** What a line on stderr says. */
  readStderr?(line: string): AgentEvent[];
  /** What the program left in `scratch`. */
  readScratch?(scratch: string): AgentEvent[];
}

/** Another program's JSON. Its shape is theirs to change, so readers take what they know and skip the rest. */
// deno-lint-ignore no-explicit-any
export type Json = any;

const READING_GIT = ["status", "diff", "log", "show", "blame", "grep", "ls-files", "rev-parse", "merge-base"];

/** The commands that a limited shell may run, with any arguments. */
export function allowedCommands(shell: "helix" | "git"): string[] {
  return ["helix", "ddx bead", ...shell === "git" ? READING_GIT.map((command) => `git ${command}`) : []];
}

/** `--name=value`, which no value can turn into another flag; nothing when there is no value. */
export function flag(name: string, value: string | number | undefined): string[] {
  return value === undefined ? [] : [`--${name}=${value}`];
}

/** A value's items, or none when it is not a list. */
export function items(value: Json): Json[] {
  return Array.isArray(value) ? value : [];
}
