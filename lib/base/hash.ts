import { createHash } from "node:crypto";

/** The SHA-256 of bytes, or of text as UTF-8, in lower-case hex. */
export function sha256(data: string | Uint8Array): string {
  return createHash("sha256").update(data).digest("hex");
}
