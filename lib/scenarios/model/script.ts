/**
 * One thing that the scripted model does, in terms that fit every runtime. Text goes out with the tool call that
 * follows it, and text at the end of a script is the final reply.
 */
export type ModelStep =
  | { kind: "say"; text: string }
  /** Loads the helix skill: with the runtime's skill tool, or else by reading the file that the request lists. */
  | { kind: "skill" }
  | { kind: "shell"; command: string }
  /** Writes a new or existing file with the runtime's editing tool. The path is relative to the project. */
  | { kind: "write"; path: string; text: string }
  /** Calls a tool by the runtime's own name. A string is the input of a free-form tool. */
  | { kind: "tool"; name: string; input: Record<string, unknown> | string }
  /** Answers this and every later request of the script with an HTTP error. */
  | { kind: "error"; status: number; message: string };

/** A tool call as the model makes it. */
export interface Call {
  name: string;
  input: Record<string, unknown> | string;
}

/** One answer of the model. Without a call, it ends the turn. */
export interface Reply {
  /** Unique within a conversation. */
  id: string;
  model: string;
  text: string;
  call?: Call;
}
