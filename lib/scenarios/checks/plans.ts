import type { TextFile } from "../../checks/expectations/lines.ts";
import { readChecklist } from "../../modes/work/checklist.ts";
import { word, words } from "../format/fields.ts";
import { defineFileCheck } from "./check.ts";
import { passage } from "./documents.ts";

/** Ways in which a line names something that a machine can check. */
const CHECKABLE = [
  // A file, or a section of one.
  /[\w*-]\/[\w*./-]*\.[a-z]\w*|\b[\w-]{2,}\.(?:[cm]?[jt]sx?|py|go|rs|rb|java|kt|cs|php|sh|sql|md|ya?ml|json|feature)\b|§/,
  // A command with its exit code.
  /`[^`]+`.*\b(?:exit(?:s|ed)?|returns?)\b\D{0,20}\d/i,
  // A search pattern.
  /\b(?:grep|rg)\s+\S|\b(?:match(?:es|ing)?|pattern|search(?:es)? for)\W{1,3}[`/"]/i,
];

/** The table rows and list items of a text, each with its wrapped lines and sub-items. */
function entries(text: string): string[] {
  return text.split(/\n(?=\S)/).filter((entry) => /^(?:[-*+|]|\d+[.)])/.test(entry));
}

/** Each id has a row or list item, and one that names a file, a command with its exit code or a search pattern. */
export const tested = defineFileCheck(() => ({ ids: words, section: word }), ({ ids, section }, files) => {
  const rowsOf = (plans: TextFile[], id: string): string[] =>
    plans.flatMap((plan) => entries(passage(plan, section))).filter((row) => row.split(/[^\w-]+/).includes(id));
  return {
    problems(outcome) {
      const plans = files(outcome);
      return ids.flatMap((id) => {
        const rows = rowsOf(plans, id);
        if (!rows.length) return [`"${section}" gives ${id} no test`];
        const isCheckable = rows.some((row) => CHECKABLE.some((form) => form.test(row)));
        return isCheckable ? [] : [`The test of ${id} names no file, command with its exit code, or search pattern`];
      });
    },
    facts: (outcome) => ids.filter((id) => rowsOf(files(outcome), id).length).map((id) => `${id} has a test`),
  };
});

const FIELDS = ["files", "commands", "checks", "done when"];

/** The plan has work items, and each gives its files, commands, checks and end state. */
export const workItems = defineFileCheck(() => ({}), (_, files) => {
  function itemsOf(plans: TextFile[]): ReturnType<typeof readChecklist> {
    const boxes = plans.flatMap(({ path, text }) => readChecklist(path, text));
    return boxes.some(({ named }) => named) ? boxes.filter(({ named }) => named) : boxes;
  }
  return {
    problems(outcome) {
      const items = itemsOf(files(outcome));
      if (!items.length) return ["The plan has no work item"];
      return items.flatMap(({ id, fields }) =>
        FIELDS.filter((field) => !fields.get(field)).map((field) => `${id} does not give "${field}"`)
      );
    },
    // Ids and order differ between runtimes, and DDx has beads besides, so only the files are compared.
    facts: (outcome) =>
      itemsOf(files(outcome)).flatMap(({ fields }) => fields.get("files")?.match(/[^\s`,]*[./][^\s`,]+/g) ?? [])
        .map((path) => `the plan touches ${path}`),
  };
});
