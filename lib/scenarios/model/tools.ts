import { dirname, resolve } from "node:path";
import { HelixError } from "../../base/errors.ts";
import { readRaw, stat } from "../../base/files.ts";
import { shellWord } from "../../base/launcher.ts";
import { normalise } from "../../base/text.ts";
import type { Call, ModelStep } from "./script.ts";

/** What a request lets the model use. */
export interface Offer {
  tools: string[];
  text: string;
}

/** A file to write, with its text until now if it exists. */
interface Write {
  path: string;
  file: string;
  text: string;
  old?: string;
}

function unavailable(what: string, { tools }: Offer): never {
  throw new HelixError(`The script cannot ${what} with the tools on offer: ${tools.join(", ")}`);
}

/** A call in Codex's code mode, where the only tool runs JavaScript. */
function inCode(tool: string, input: unknown): Call {
  return { name: "exec", input: `text(await tools.${tool}(${JSON.stringify(input)}))` };
}

function shellCall(command: string, offer: Offer): Call {
  const { tools } = offer;
  if (tools.includes("Bash")) return { name: "Bash", input: { command } };
  if (tools.includes("bash")) return { name: "bash", input: { command, description: "Run a command" } };
  if (tools.includes("exec_command")) return { name: "exec_command", input: { cmd: command } };
  return tools.includes("exec") ? inCode("exec_command", { cmd: command }) : unavailable("run a command", offer);
}

/** Where Codex says that the skill is: a path, which may start with the short name of a listed root. */
function listedSkill({ text }: Offer): string {
  const listed = /^- (?:helix:)?helix\b.*\((?:file|path): (.*SKILL\.md)\)$/m.exec(text)?.[1];
  const [root, ...rest] = (listed ?? ".agents/skills/helix/SKILL.md").split("/");
  const roots = new Map([...text.matchAll(/^- `(\w+)` = `(.*)`$/gm)].map(([, name, path]) => [name, path]));
  return [roots.get(root) ?? root, ...rest].join("/");
}

function skillCall(offer: Offer): Call {
  const name = offer.tools.find((tool) => tool.toLowerCase() === "skill");
  return name ? { name, input: { skill: "helix" } } : shellCall(`cat ${shellWord(listedSkill(offer))}`, offer);
}

function patch({ path, text, old }: Write): string {
  const marked = (mark: string, body: string): string[] =>
    body ? normalise(body).replace(/\n$/, "").split("\n").map((line) => mark + line) : [];
  const head = old ? [`*** Update File: ${path}`, "@@", ...marked("-", old)] : [`*** Add File: ${path}`];
  return ["*** Begin Patch", ...head, ...marked("+", text), "*** End Patch", ""].join("\n");
}

function writeCalls(write: Write, offer: Offer): Call[] {
  const { file, text, old } = write;
  const { tools } = offer;
  if (tools.includes("Write")) {
    // Claude Code refuses to replace a file that the model has not read.
    const read = old === undefined ? [] : [{ name: "Read", input: { file_path: file } }];
    return [...read, { name: "Write", input: { file_path: file, content: text } }];
  }
  if (tools.includes("apply_patch")) return [{ name: "apply_patch", input: patch(write) }];
  if (tools.includes("exec")) return [inCode("apply_patch", patch(write))];
  if (!tools.includes("create")) return unavailable("write a file", offer);
  if (old !== undefined) return [{ name: "edit", input: { path: file, old_str: old, new_str: text } }];
  const makeFolder = stat(dirname(file)) ? [] : [shellCall(`mkdir -p ${shellWord(dirname(file))}`, offer)];
  return [...makeFolder, { name: "create", input: { path: file, file_text: text } }];
}

/** The calls that carry out a step with the tools on offer, given the project in `dir` as it is now. */
export function callsFor(step: Exclude<ModelStep, { kind: "say" | "error" }>, offer: Offer, dir: string): Call[] {
  if (step.kind === "tool") return [step];
  if (step.kind === "shell") return [shellCall(step.command, offer)];
  if (step.kind === "skill") return [skillCall(offer)];
  const file = resolve(dir, step.path);
  return writeCalls({ ...step, file, old: readRaw(file) }, offer);
}
