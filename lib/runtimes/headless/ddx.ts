import { HelixError } from "../../base/errors.ts";
import { findRuntime } from "../runtimes.ts";
import { type Driver, flag } from "./driver.ts";
import { failureOf, said } from "./transcript.ts";

/** Written from DDx's source, and tested only against a stand-in. It reports no tool calls as it goes. */
export const ddx: Driver = {
  ...findRuntime("ddx"),
  installHelp: "Install DDx, and configure a harness or provider for it",
  loginHelp: "Log in to the harness or provider that DDx is configured with",
  ownCaps: [],
  output: "whole",

  args({ cwd, permission, caps, resume, model }) {
    if (resume) throw new HelixError("DDx cannot continue a conversation");
    return [
      "run",
      "--output=json-result",
      ...flag("project", cwd),
      ...flag("permissions", permission.write ? "supervised" : "safe"),
      ...flag("timeout", `${Math.ceil(caps.seconds)}s`),
      ...flag("model", model),
    ];
  },

  read({ exit_code, output, error, stderr, input_tokens, output_tokens, cost_usd }) {
    return [
      ...said(output),
      { kind: "usage", usage: { inputTokens: input_tokens, outputTokens: output_tokens, costUsd: cost_usd } },
      { kind: "end", failure: exit_code === 0 && !error ? undefined : failureOf(error || stderr) },
    ];
  },
};
