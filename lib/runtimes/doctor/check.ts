import { describeError, HelixError } from "../../base/errors.ts";

/**
 * One thing that `doctor` found out. An error is a fault in what is installed. A warning depends on the user's own
 * choices, or on the environment that the runtime is started in.
 */
export interface Check {
  status: "ok" | "warning" | "error";
  message: string;
  help?: string;
}

export const ok = (message: string): Check => ({ status: "ok", message });
export const warning = (message: string, help?: string): Check => ({ status: "warning", message, help });
export const fault = (message: string, help?: string): Check => ({ status: "error", message, help });

/** Runs some checks. A file that they cannot read is their result, so that the other checks go on. */
export function attempt(checks: () => Check[]): Check[] {
  try {
    return checks();
  } catch (error) {
    if (!(error instanceof HelixError)) throw error;
    return [fault(describeError(error), error.details.help)];
  }
}
