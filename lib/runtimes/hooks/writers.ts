// Which of a program's arguments are files that it changes.
import { posix } from "node:path";
import { patchedPaths } from "../patch.ts";

/** Paths as the command spells them. `removes` may name folders, whose contents go with them. */
export interface Changed {
  writes?: string[];
  removes?: string[];
}

type Writer = (args: string[], input: string) => Changed;

const operands = (args: string[]): string[] => args.filter((word) => !word.startsWith("-"));

/** The word after the first of some options. */
function valueAfter(args: string[], option: RegExp): string[] {
  const at = args.findIndex((word) => option.test(word));
  return at === -1 ? [] : args.slice(at + 1, at + 2);
}

const writesAll: Writer = (args) => ({ writes: operands(args) });
const removesAll: Writer = (args) => ({ removes: operands(args) });
const writesWith = (option: RegExp): Writer => (args) =>
  args.some((word) => option.test(word)) ? writesAll(args, "") : {};

/** A copy's target may be the file itself, or the folder that it goes into. */
function copy(args: string[]): Changed & { sources: string[] } {
  const last = operands(args).slice(1).slice(-1);
  const [target = "."] = [...valueAfter(args, /^(-t|--target-directory|-destination)$/i), ...last];
  const sources = operands(args).filter((word) => word !== target);
  return { sources, writes: [target, ...sources.map((source) => `${target}/${posix.basename(source)}`)] };
}

const move: Writer = (args) => ({ writes: copy(args).writes, removes: copy(args).sources });

const patch: Writer = (args, input) => {
  const diffed = [...input.matchAll(/^\+\+\+ (?:b\/)?([^\t\n]+)/gm)].map(([, path]) => path);
  return { writes: [...operands(args), ...diffed, ...patchedPaths([...args, input].join("\n"))] };
};

/** A call that changes a file: `open(PATH, "w")`, `Path(PATH).write_text(…)`, `writeFileSync(PATH, …)`. */
const WRITING_CALLS = [
  /\bopen\(\s*([^,()\n]+),\s*(?:mode\s*=\s*)?["'](?:[wax>]|r\+)/g,
  /(?:\bPath\(([^()\n]+)\)|\b(\w+))\.(?:write_text|write_bytes|unlink)\(/g,
  /\b(?:(?:write|append)(?:Text)?File(?:Sync)?|unlinkSync|rmSync|os\.(?:remove|unlink)|File\.write)\(\s*([^,()\n]+)/g,
];

/** A script given on the command line. A name stands for the text that the script assigns to it. */
const script: Writer = (args, input) => {
  const code = [...args, input].join("\n");
  const assigned = new Map(
    [...code.matchAll(/\b(\w+)\s*=\s*(?:[\w.]*Path\()?["'`]([^"'`\n]+)/g)].map(([, name, text]) => [name, text]),
  );
  const named = WRITING_CALLS.flatMap((call) =>
    [...code.matchAll(call)].map(([, one, other]) => (one ?? other).trim())
  );
  return { writes: named.flatMap((word) => /^["'`](.*)["'`]$/.exec(word)?.[1] ?? assigned.get(word) ?? []) };
};

const git: Writer = ([verb, ...args], input) => {
  const has = (...options: string[]): boolean => options.some((option) => args.includes(option));
  if (verb === "rm") return has("--cached") ? {} : removesAll(args, input);
  if (verb === "mv") return move(args, input);
  if (verb === "apply") return has("--check") ? {} : patch([], input);
  const isRestoring = verb === "checkout" ||
    (verb === "restore" && (!has("--staged", "-S") || has("--worktree", "-W")));
  return isRestoring ? writesAll(args, input) : {};
};

const WRITERS: [RegExp, Writer][] = [
  [/^(tee|sponge|touch|truncate|ed|ex)$/, writesAll],
  [/^(set-content|add-content|clear-content|out-file|new-item|tee-object)$/, writesAll],
  [/^(rm|unlink|shred|remove-item|del)$/, removesAll],
  [/^(cp|install|ln|rsync|copy-item)$/, copy],
  [/^(mv|move-item|rename-item)$/, move],
  [/^(g?sed|perl|ruby)$/, writesWith(/^(-[Ealnprsuwz\d]*i|--in-place)/)],
  [/^g?awk$/, writesWith(/^inplace$/)],
  [/^(sort|curl)$/, (args) => ({ writes: valueAfter(args, /^(-[a-zA-Z]*o|--output)$/) })],
  [/^dd$/, (args) => ({ writes: args.flatMap((word) => /^of=(.*)/.exec(word)?.[1] ?? []) })],
  [/^(apply_?patch|patch)$/, patch],
  [/^(python[\d.]*|node|deno|bun|ruby)$/, script],
  [/^git$/, git],
];

/** The files that a program plainly changes, given its arguments and the text piped into it. */
export function changedBy(program: string, args: string[], input: string): Changed[] {
  return WRITERS.filter(([name]) => name.test(program)).map(([, writer]) => writer(args, input));
}
