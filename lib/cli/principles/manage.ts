// `helix frame add`, `edit`, `remove` and `resolve`.
import { HelixError } from "../../base/errors.ts";
import { count } from "../../base/text.ts";
import { type Draft, findPrinciple } from "../../principles/edit/draft.ts";
import { addPrinciple, editPrinciple, removePrinciple } from "../../principles/edit/list.ts";
import {
  compatibility,
  entryFor,
  findResolution,
  recordResolution,
  removeResolution,
} from "../../principles/edit/record.ts";
import { settle, type Terms, Unresolved } from "../../principles/edit/settle.ts";
import type { Revision } from "../../principles/edit/store.ts";
import type { Workspace } from "../../project/project.ts";
import { print, printJson } from "../output.ts";
import { askStrategy, formatTension, mayAsk } from "./ask.ts";
import { type Change, makeChange } from "./change.ts";
import { tensionJson } from "./show.ts";

export interface ManageOptions extends Omit<Terms, "answers"> {
  title?: string;
  text?: string;
  json?: boolean;
}

/** Makes a change that needs a strategy for each tension that it brings. On a terminal, asks for those missing. */
function makeSettled(workspace: Workspace, options: ManageOptions, change: (terms: Terms) => Change): void {
  const answers = new Map<string, string>();
  // The questions are asked outside the lock, so the file may have changed by the next try.
  for (;;) {
    try {
      return makeChange(workspace, change({ ...options, answers }), options.json);
    } catch (error) {
      if (!(error instanceof Unresolved)) throw error;
      if (!mayAsk(options.json)) {
        if (options.json) printJson({ changed: false, tensions: error.tensions.map(tensionJson) });
        else print(`${error.tensions.map(formatTension).join("\n\n")}\n`);
        throw error;
      }
      for (const tension of error.tensions) {
        const strategy = askStrategy(tension, "cancels");
        if (!strategy) throw error;
        answers.set(tension.a.title, strategy);
      }
    }
  }
}

function withResolutions({ before, after }: Revision): string {
  const added = after.resolutions.length - before.resolutions.length;
  return added > 0 ? `, with ${count(added, "resolution")},` : "";
}

export function add(workspace: Workspace, [title, text]: string[], options: ManageOptions): void {
  makeSettled(workspace, options, (terms) => ({
    apply: (draft) =>
      settle(workspace.content, draft, addPrinciple(draft, title, text), draft.principles.length, terms),
    describe(revision) {
      const { number, title } = revision.after.principles.at(-1)!;
      return `Added principle ${number}, "${title}"${withResolutions(revision).replace(/^$/, ",")} to`;
    },
  }));
}

export function edit(workspace: Workspace, [name]: string[], options: ManageOptions): void {
  if (options.title === undefined && options.text === undefined) {
    throw new HelixError("Nothing to change", { help: "Give --title, --text or both" });
  }
  const position = (draft: Draft): number => draft.principles.indexOf(findPrinciple(draft, name));
  makeSettled(workspace, options, (terms) => ({
    apply(draft) {
      const edited = editPrinciple(draft, findPrinciple(draft, name), options);
      return settle(workspace.content, draft, edited, position(draft), terms);
    },
    describe: (revision) =>
      `Changed "${revision.after.principles[position(revision.before)].title}"${withResolutions(revision)} in`,
  }));
}

export function remove(workspace: Workspace, [name]: string[], { json }: ManageOptions): void {
  makeChange(workspace, {
    apply(draft) {
      const entry = findResolution(draft, name);
      return entry ? removeResolution(draft, entry) : removePrinciple(draft, findPrinciple(draft, name));
    },
    describe({ before }) {
      const entry = findResolution(before, name);
      return `Removed ${entry ? "the resolution " : ""}"${(entry ?? findPrinciple(before, name)).title}" from`;
    },
  }, json);
}

export function resolve(workspace: Workspace, [p, q, text]: string[], { compatible, json }: ManageOptions): void {
  if (text === undefined && !compatible) {
    throw new HelixError("The resolution is missing", {
      help: "Say which wins and when, or add --compatible if the two do not pull apart",
    });
  }
  makeChange(workspace, {
    apply: (draft) =>
      recordResolution(
        draft,
        findPrinciple(draft, p),
        findPrinciple(draft, q),
        compatible ? compatibility(text) : text,
      ),
    describe({ before }) {
      const [a, b] = [findPrinciple(before, p), findPrinciple(before, q)];
      return `${entryFor(before, a, b) ? "Replaced" : "Recorded"} the resolution of "${a.title}" vs. "${b.title}" in`;
    },
  }, json);
}
