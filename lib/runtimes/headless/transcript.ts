import { resolve } from "node:path";
import { realPath, relativePath } from "../../base/paths.ts";

/** One use of a tool. Paths are relative to the run's folder. */
export interface ToolCall {
  /** The runtime's own name for the tool. */
  tool: string;
  /** The command line, for a shell call. */
  command?: string;
  /** The file that a reading tool opens. */
  reads?: string;
  /** The files that an editing tool changes. What a shell command writes shows only in a snapshot. */
  writes: string[];
  /** The name of the skill that it loads. */
  skill?: string;
  /** `denied` is a refusal by a permission, a sandbox or a hook. */
  status: "running" | "done" | "failed" | "denied";
  output: string;
}

/** Figures as the runtime reports them. After a resume, some runtimes count the whole conversation. */
export interface Usage {
  inputTokens?: number;
  outputTokens?: number;
  costUsd?: number;
}

/** Why a run did not reach its end. */
export interface Failure {
  kind: "logged-out" | "timeout" | "turn-cap" | "cost-cap" | "interrupted" | "error";
  message: string;
}

/** What a runtime's output says, in terms that are the same for all. */
export type AgentEvent =
  | { kind: "conversation"; id: string }
  | { kind: "text"; text: string }
  | { kind: "call"; id: string; call: Pick<ToolCall, "tool"> & Partial<ToolCall> }
  | { kind: "result"; id: string; status: ToolCall["status"]; output?: string }
  | { kind: "usage"; usage: Usage }
  | { kind: "end"; failure?: Failure };

/** What an agent did in answer to one message. Runtimes exit 0 on refused work, so judge by this and by the files. */
export interface Transcript {
  runtime: string;
  conversationId?: string;
  /** Everything that the agent said, in order, and the last of it. */
  texts: string[];
  finalText: string;
  /** The mode of each `HELIX mode: x` line that it said, in order. */
  modes: string[];
  toolCalls: ToolCall[];
  /** The files that editing tools changed. */
  writes: string[];
  denials: ToolCall[];
  /** Whether it loaded the helix skill. A typed `/helix` or `$helix` leaves no such trace. */
  skillEngaged: boolean;
  usage: Usage;
  failure?: Failure;
  seconds: number;
  /** The program's own output, for recordings and for finding out what went wrong. */
  raw: { code: number; stdout: string; stderr: string };
}

/** The modes that a text announces, each on a line of its own. Models often add emphasis, which is allowed for. */
export function modeLines(text: string): string[] {
  const lines = text.matchAll(/^[ \t*_`#]*HELIX mode[*_`]*:[ \t*_`]*([a-z][a-z0-9-]*)[ \t*_`.]*\r?$/gim);
  return [...lines].map(([, mode]) => mode.toLowerCase());
}

const SKILL_FILE = /(^|[\\/])skills[\\/]helix[\\/]SKILL\.md/;

function loadsSkill({ skill, command, reads, status }: ToolCall): boolean {
  return status === "done" && (/^(helix:)?helix$/.test(skill ?? "") || SKILL_FILE.test(command ?? reads ?? ""));
}

/** Gathers a run's events as they arrive. */
export class TranscriptBuilder {
  readonly calls = new Map<string, ToolCall>();
  /** Set once the runtime has said that the run is over. */
  end?: { failure?: Failure };
  #texts: string[] = [];
  #usage: Usage = {};
  #conversationId?: string;

  constructor(readonly cwd: string) {}

  add(event: AgentEvent): void {
    if (event.kind === "conversation") this.#conversationId = event.id;
    else if (event.kind === "text") this.#texts.push(event.text);
    else if (event.kind === "usage") this.#usage = event.usage;
    else if (event.kind === "end") this.end = event;
    else if (event.kind === "call") {
      const { reads, writes = [] } = event.call;
      const paths = { reads: reads && this.#relative(reads), writes: writes.map((path) => this.#relative(path)) };
      this.calls.set(event.id, { status: "running", output: "", ...event.call, ...paths });
    } else {
      const call = this.calls.get(event.id);
      if (call) Object.assign(call, { status: event.status, output: event.output ?? call.output });
    }
  }

  #relative(path: string): string {
    return relativePath(realPath(this.cwd), resolve(realPath(this.cwd), path));
  }

  build(run: Pick<Transcript, "runtime" | "failure" | "seconds" | "raw">): Transcript {
    const toolCalls = [...this.calls.values()];
    return {
      ...run,
      conversationId: this.#conversationId,
      texts: this.#texts,
      finalText: this.#texts.at(-1) ?? "",
      modes: this.#texts.flatMap(modeLines),
      toolCalls,
      writes: [...new Set(toolCalls.flatMap(({ status, writes }) => status === "done" ? writes : []))],
      denials: toolCalls.filter(({ status }) => status === "denied"),
      skillEngaged: toolCalls.some(loadsSkill),
      usage: this.#usage,
    };
  }
}

/** The event for something that the agent said; none when it said nothing. */
export function said(text: unknown): AgentEvent[] {
  return typeof text === "string" && text.trim() ? [{ kind: "text", text }] : [];
}

const LOGGED_OUT = /\b401\b|unauthori[sz]ed|not logged in|\/login|authenticat|invalid (x-)?api.key/i;

/** A runtime's error message as a failure. */
export function failureOf(message: unknown): Failure {
  const text = String(message ?? "").trim() || "The runtime gave no reason";
  return { kind: LOGGED_OUT.test(text) ? "logged-out" : "error", message: text };
}
