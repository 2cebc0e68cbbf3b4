/** Where a problem is and what to do about it. */
export interface ErrorDetails {
  path?: string;
  line?: number;
  help?: string;
}

/** Work is impossible for a reason that the user can act on. Commands end with exit 2. */
export class HelixError extends Error {
  constructor(message: string, readonly details: ErrorDetails = {}) {
    super(message);
  }
}

/** helix could do what was asked, but declines and changes nothing. Commands end with exit 1. */
export class Refusal extends HelixError {}

/** The message of anything thrown, led by its file and line when it has them. */
export function describeError(error: unknown): string {
  if (!(error instanceof HelixError)) return error instanceof Error ? error.message : String(error);
  const { path, line } = error.details;
  return path ? `${path}${line ? `:${line}` : ""}: ${error.message}` : error.message;
}

/** The operating system's reason for a failure, without the call and path that Deno appends. */
export function systemReason(error: unknown): string {
  return describeError(error).replace(/ \(os error \d+\).*/s, "");
}
