// A run as text that people can read.
import { createPatch } from "diff";
import type { ToolCall } from "../../runtimes/headless/transcript.ts";
import type { Sent } from "../conversation.ts";
import { gradedExchanges, type Outcome } from "../outcome.ts";
import type { Evidence } from "../result.ts";

function describeCall({ tool, command, skill, reads, writes, status }: ToolCall): string {
  const subject = (command ?? skill ?? reads ?? writes.join(", ")).split("\n")[0];
  return `  [${tool}] ${subject}${status === "done" ? "" : ` (${status})`}`.trimEnd();
}

/** What happened in a run. An outcome captured by hand has nothing `sent`, and so no tool calls. */
export function describeRun(outcome: Outcome, sent?: readonly Sent[]): Evidence {
  const turns = sent?.map(({ prompt, transcript }) => ({
    prompt,
    answer: [transcript.toolCalls.map(describeCall).join("\n"), ...transcript.texts],
  })) ?? outcome.exchanges.map(({ prompt, reply }) => ({ prompt, answer: [reply] }));
  const paragraphs = turns.flatMap(({ prompt, answer }) => [prompt.replace(/^/gm, "> "), ...answer]);
  const changes = outcome.changes.map(({ path, kind }) => `${kind}: ${path}`).join("\n") || "No file changed.";
  const patches = outcome.changes.flatMap(({ path }) => {
    const texts = outcome.versions(path);
    return texts ? [createPatch(path, texts.before, texts.after)] : [];
  });
  return {
    modes: gradedExchanges(outcome).flatMap(({ modes }) => modes),
    transcript: [...paragraphs, changes].map((text) => text.trimEnd()).filter(Boolean).join("\n\n"),
    diff: patches.join(""),
  };
}
