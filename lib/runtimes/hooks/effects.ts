// What a tool call would do, as far as its text shows.
import { resolve } from "node:path";
import { patchedPaths } from "../patch.ts";
import type { Environment } from "../runtimes.ts";
import { firstText, type HookCall } from "./call.ts";
import { readShell, type SimpleCommand } from "./shell_words.ts";
import { changedBy } from "./writers.ts";

export type Effect =
  /** `path` is absolute, and from a shell may be a glob. */
  | { kind: "write" | "remove"; path: string }
  /** `helix prompt MODE`. */
  | { kind: "load"; mode: string }
  /** A `helix frame` command that may write. */
  | { kind: "frame" };

/** Words that come before the program that really runs. */
const LEAD_IN =
  /^(-.*|\d+[smh]?|[!{]|if|then|elif|else|do|while|until|time|env|sudo|command|exec|nohup|timeout|export)$/;
const NESTING_LIMIT = 8;

/** A shell as it works through one command line. */
interface Shell {
  cwd: string;
  variables: Map<string, string>;
  env: Environment;
  depth: number;
}

function expand(word: string, { cwd, variables, env }: Shell): string {
  const valueOf = (name: string): string | undefined => variables.get(name) ?? (name === "PWD" ? cwd : env[name]);
  return word.replace(/^~(?=\/|$)/, "$HOME")
    .replace(/\$(?:(\w+)|\{(\w+)\})/g, (whole, plain, braced) => valueOf(plain ?? braced) ?? whole).slice(0, 2 ** 20);
}

function helixEffects(args: string[]): Effect[] {
  if (args.some((word) => /^(-h|--help)$/.test(word))) return [];
  const [command, mode] = args.filter((word, at) => !word.startsWith("-") && !/^(-C|--flow)$/.test(args[at - 1]));
  if (command === "prompt" && /^[\w-]+$/.test(mode ?? "")) return [{ kind: "load", mode: mode.toLowerCase() }];
  return command === "frame" ? [{ kind: "frame" }] : [];
}

/** The program and its arguments. Notes the variables that are set on the way to them. */
function invocation(words: string[], shell: Shell): string[] {
  for (const [at, word] of words.entries()) {
    const [, name, value] = /^(\w+)=(.*)/s.exec(word) ?? [];
    if (name) shell.variables.set(name, expand(value, shell));
    else if (!LEAD_IN.test(word)) return words.slice(at).map((word) => expand(word, shell));
  }
  return [""];
}

function commandEffects({ words, outputs, input }: SimpleCommand, shell: Shell): Effect[] {
  let [path, ...args] = invocation(words, shell);
  let { cwd } = shell;
  const program = path.replace(/^.*[\\/]|\.exe$/g, "").toLowerCase();
  const effect = (kind: "write" | "remove") => (path: string): Effect => ({ kind, path: resolve(cwd, path) });
  const redirected = outputs.map((word) => expand(word, shell)).map(effect("write"));
  if (/^(cd|pushd|set-location)$/.test(program)) shell.cwd = resolve(cwd, args.at(-1) ?? expand("~", shell));
  if (program === "for" && args.length > 2) {
    shell.variables.set(args[0], args.length > 3 ? `{${args.slice(2)}}` : args[2]);
  }
  if (program === "git" && args[0] === "-C") [cwd, args] = [resolve(cwd, args[1] ?? "."), args.slice(2)];
  if (program === "helix") return [...redirected, ...helixEffects(args)];
  if (/^(eval|(ba|z|da)?sh|pwsh|powershell)$/.test(program) && shell.depth < NESTING_LIMIT) {
    const line = args.filter((word) => !word.startsWith("-")).join(" ") || input;
    return [...redirected, ...lineEffects(line, { ...shell, depth: shell.depth + 1 }, program.startsWith("p"))];
  }
  const changed = changedBy(program, args, input).flatMap(({ writes = [], removes = [] }) => [
    ...writes.filter(Boolean).map(effect("write")),
    ...removes.filter(Boolean).map(effect("remove")),
  ]);
  return [...redirected, ...changed];
}

function lineEffects(line: string, shell: Shell, powershell: boolean): Effect[] {
  const outer: string[] = [];
  return readShell(line, { powershell }).flatMap((step) => {
    if (step === "(") outer.push(shell.cwd);
    else if (step === ")") shell.cwd = outer.pop()!;
    else return commandEffects(step, shell);
    return [];
  });
}

/** What a tool call would do, in order. */
export function effectsOf({ tool, input, cwd, env }: HookCall): Effect[] {
  const text = firstText(input.command, input.cmd, input.input, input.patch) ?? "";
  if (/bash|shell|exec/i.test(tool)) {
    const shell = { cwd: resolve(cwd, firstText(input.workdir) ?? "."), variables: new Map(), env, depth: 0 };
    return lineEffects(text, shell, /powershell/i.test(tool));
  }
  if (!/write|edit|create|patch/i.test(tool)) return [];
  const paths = [firstText(input.file_path, input.path) ?? [], patchedPaths(text)].flat();
  return paths.map((path) => ({ kind: "write", path: resolve(cwd, path) }));
}
