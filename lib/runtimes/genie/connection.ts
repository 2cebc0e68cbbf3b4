import * as v from "valibot";
import { describeError, HelixError } from "../../base/errors.ts";
import type { Schema } from "../../base/schema.ts";
import { VERSION } from "../../base/version.ts";

const REQUEST_TIMEOUT_MS = 60_000;
/** The longest that one call waits between its attempts, in all. */
const PATIENCE_MS = 300_000;
/** Attempts by status. Every call is safe to repeat, and 0 stands for a request that got no answer. */
const ATTEMPTS: Record<number, number> = { 0: 3, 429: 10, 500: 4, 502: 4, 503: 6, 504: 6 };

const HELP: Record<number, string> = {
  0: "Check the Databricks host and the network, then run this again",
  401: "Check that the credentials belong to this workspace and have not expired",
  403: "Check the credentials and their permissions; only an admin, or someone they allow, can use --shared",
};
const NOT_AN_API = "Check the Databricks host; one that serves several workspaces also needs DATABRICKS_WORKSPACE_ID";

/** A call that the workspace turned down. `code` is its `error_code`, if it gave one. */
export class ApiError extends HelixError {
  constructor(message: string, readonly status: number, readonly code?: string) {
    const redirected = status >= 300 && status < 400;
    super(message, { help: redirected ? NOT_AN_API : HELP[status] ?? "Run this again to finish" });
  }
}

/** One call. `action` finishes the sentence "Cannot …". */
export interface Call<T> {
  action: string;
  method?: "POST" | "PATCH";
  /** A path on the workspace's host, with its query. */
  path: string;
  body?: object;
  reply: Schema<T>;
}

interface Answer {
  status: number;
  text: string;
  retryAfter?: string | null;
}

/** Parses JSON, with each `object_id` as text, since it has 64 bits. Undefined when the text is not JSON. */
export function parseReply(text: string): unknown {
  try {
    return JSON.parse(text.replace(/("object_id"\s*:\s*)(\d+)/g, '$1"$2"') || "{}");
  } catch {
    return undefined;
  }
}

/** `Retry-After` is seconds or a date. Without it, the wait doubles each time. */
function waitMs(retryAfter: string | null | undefined, attempt: number): number {
  if (retryAfter && /^\d+(\.\d+)?$/.test(retryAfter)) return Number(retryAfter) * 1000;
  const date = Date.parse(retryAfter ?? "");
  return Number.isNaN(date) ? Math.min(250 * 2 ** attempt, 8000) : Math.max(date - Date.now(), 0);
}

/** Talks to one host and no other, and keeps its secrets out of every error. */
export class Connection {
  #authorization = "";
  #secrets: string[] = [];
  /** When the workspace asks one call to wait, every call does. */
  #resumeAt = 0;

  constructor(readonly origin: string, readonly workspaceId?: string) {}

  /** Sends this credential from now on. `alsoSecret` is whatever it was made from. */
  authorize(scheme: "Bearer" | "Basic", credential: string, ...alsoSecret: string[]): void {
    if (!/^[!-~]+$/.test(credential)) {
      throw new HelixError("The Databricks token holds a space or a character that no token has", {
        help: "Copy it again",
      });
    }
    this.#authorization = `${scheme} ${credential}`;
    this.#secrets.push(...[credential, ...alsoSecret].flatMap((secret) => [secret, encodeURIComponent(secret)]));
  }

  /** Makes a call, waiting and trying again where that can help, and returns the checked reply. */
  async call<T>(call: Call<T>): Promise<T> {
    const deadline = Date.now() + PATIENCE_MS;
    for (let attempt = 1;; attempt++) {
      while (Date.now() < this.#resumeAt) await new Promise((wake) => setTimeout(wake, this.#resumeAt - Date.now()));
      const answer = await this.#send(call);
      if (answer.status >= 200 && answer.status < 300) return this.#read(call, answer);
      const resumeAt = Date.now() + waitMs(answer.retryAfter, attempt);
      if (attempt >= (ATTEMPTS[answer.status] ?? 1) || resumeAt > deadline) throw this.#failure(call, answer);
      this.#resumeAt = Math.max(this.#resumeAt, resumeAt);
    }
  }

  async #send({ method, path, body }: Call<unknown>): Promise<Answer> {
    const form = body instanceof URLSearchParams;
    const headers = {
      "Accept": "application/json",
      "User-Agent": `helix/${VERSION}`,
      ...this.#authorization && { "Authorization": this.#authorization },
      ...this.workspaceId && { "X-Databricks-Workspace-Id": this.workspaceId },
      ...body && !form && { "Content-Type": "application/json" },
    };
    try {
      const response = await fetch(this.origin + path, {
        method,
        headers,
        body: form ? body : JSON.stringify(body),
        redirect: "manual",
        signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS),
      });
      return { status: response.status, text: await response.text(), retryAfter: response.headers.get("Retry-After") };
    } catch (error) {
      return { status: 0, text: describeError((error as Error).cause ?? error) };
    }
  }

  #read<T>({ action, reply }: Call<T>, { text }: Answer): T {
    const result = v.safeParse(reply, parseReply(text));
    if (result.success) return result.output;
    throw new HelixError(`Cannot ${action}: ${this.origin} did not answer as the Databricks API does`, {
      help: NOT_AN_API,
    });
  }

  #failure({ action }: Call<unknown>, { status, text }: Answer): ApiError {
    const body = Object(parseReply(text));
    const code = body.error_code?.toString();
    // A gateway's page says nothing that its status does not.
    const explanation = status ? body.message ?? body.detail ?? body.error_description ?? body.error : text;
    let reason = [code, explanation].filter((part) => typeof part === "string").join(": ");
    for (const secret of this.#secrets) reason = reason.replaceAll(secret, "[hidden]");
    const outcome = status ? `${this.origin} answered ${status}` : `no answer from ${this.origin}`;
    const detail = reason && ` (${reason.replace(/\s+/g, " ").slice(0, 300)})`;
    return new ApiError(`Cannot ${action}: ${outcome}${detail}`, status, code);
  }
}
