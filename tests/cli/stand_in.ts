// A shell script that answers as Claude Code does, for tests of what helix makes of a run.
import { join } from "node:path";
import { folder, read } from "../support.ts";

export const says = (text) => ({ type: "assistant", message: { content: [{ type: "text", text }] } });

export const writes = (id, path) => ({
  type: "assistant",
  message: { content: [{ type: "tool_use", id, name: "Write", input: { file_path: path } }] },
});

export const succeeded = (id) => ({ type: "user", message: { content: [{ type: "tool_result", tool_use_id: id }] } });

/**
 * A `claude` that runs the shell commands in `does`, prints `events` and ends with `result`. Give helix its `env`.
 * `got(name)` is the `prompt`, `args` or `env` of its last start, and `log` is a folder that `does` knows as $LOG.
 */
export function standIn({ does = "", events = [says("Done.")], result = {} } = {}) {
  const lines = [{ type: "system", subtype: "init", session_id: "talk-1" }, ...events, { type: "result", ...result }];
  const log = folder({ events: lines.map((line) => `${JSON.stringify(line)}\n`).join("") });
  const script = `#!/bin/sh
LOG='${log}'
cat > "$LOG/prompt"; printf '%s\\n' "$@" > "$LOG/args"; env > "$LOG/env"
${does}
cat "$LOG/events"
`;
  const bin = folder();
  Deno.writeTextFileSync(join(bin, "claude"), script, { mode: 0o755 });
  return { env: { PATH: `${bin}:/usr/bin:/bin`, TMPDIR: folder() }, log, got: (name) => read(log, name) };
}
