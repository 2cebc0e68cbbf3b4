// `helix frame` by itself: a project's first principles.
import { resolve } from "node:path";
import { HelixError, Refusal } from "../../base/errors.ts";
import { readRaw } from "../../base/files.ts";
import { count } from "../../base/text.ts";
import { isTemplate } from "../../principles/assess.ts";
import { findTensions } from "../../principles/coverage.ts";
import { adopt, type Answers, applyAnswers, isUntouched, QUESTIONS } from "../../principles/edit/bootstrap.ts";
import { type Draft, findPrinciple, readDraft } from "../../principles/edit/draft.ts";
import { recordResolution } from "../../principles/edit/record.ts";
import { openDraft } from "../../principles/edit/store.ts";
import { hasContent, resolvePrinciples } from "../../principles/resolve.ts";
import type { Workspace } from "../../project/project.ts";
import { columns, print, printError, style } from "../output.ts";
import { ask, askStrategy, mayAsk } from "./ask.ts";
import { makeChange } from "./change.ts";
import { formatPrinciples, showPrinciples } from "./show.ts";

export interface BootstrapOptions extends Answers {
  from?: string;
  json?: boolean;
}

const TO_CHANGE = `${style.bold("To change them:")}\n` + columns([
  ["helix frame add TITLE TEXT", "add a principle"],
  ["helix frame edit P --text TEXT", "reword one; P is its title or number"],
  ["helix frame remove P", "remove one"],
  ["helix frame resolve P Q TEXT", "say which of two wins, and when"],
], "  ");

const TO_ANSWER = [
  style.bold("To make them your own, answer any of these:"),
  columns(QUESTIONS.map(({ key, question }) => [`--${key}`, question]), "  "),
  "",
  `  helix frame ${QUESTIONS.map(({ key }) => `--${key} "…"`).join(" ")} [--drop TITLE]`,
].join("\n");

/** Whether the options give anything to bootstrap from. */
export function hasAnswers(options: BootstrapOptions): boolean {
  return options.from !== undefined || options.drop !== undefined || QUESTIONS.some(({ key }) => options[key]);
}

function readSource(cwd: string, path: string): string {
  const raw = readRaw(resolve(cwd, path), path);
  if (raw === undefined) throw new HelixError("No such file", { path, help: "Check the path" });
  const draft = readDraft(path, raw);
  if (hasContent({ parts: draft }) && !isTemplate(draft)) return raw;
  throw new HelixError("There is nothing here to adopt", {
    path,
    help: 'Write the principles in it, or run "helix frame"',
  });
}

function askDrops(defaults: Draft): string[] {
  for (;;) {
    const answer = ask(`\n${style.bold("Drop any of the defaults?")} ${style.dim("(numbers; Enter keeps all)")}`);
    const names = answer.split(/^[\d\s,]*$/.test(answer) ? /[\s,]+/ : /\s*,\s*/).filter(Boolean);
    try {
      return /^(?:no?|none)$/i.test(answer) ? [] : names.map((name) => findPrinciple(defaults, name).title);
    } catch (error) {
      if (!(error instanceof HelixError)) throw error;
      printError(error);
    }
  }
}

/** Holds the conversation, and returns the file that it comes to. */
function converse({ content }: Workspace, defaults: Draft): Draft {
  print(`${style.bold("Agents use principles to choose between valid options. These are the defaults:")}\n`);
  print(formatPrinciples(defaults.principles));
  print("\nEach answer becomes a principle, in your own words. Enter skips a question.");
  const answers = Object.fromEntries(QUESTIONS.map(({ key, question }) => [key, [ask(`\n${style.bold(question)}`)]]));
  const answered = applyAnswers(defaults, { ...answers, drop: askDrops(defaults) });
  const settled = findTensions(content, answered).filter(({ resolution }) => !resolution).reduce((draft, tension) => {
    const [a, b] = [tension.a, tension.b].map(({ title }) => findPrinciple(draft, title));
    const strategy = askStrategy(tension, "leaves it open");
    return strategy ? recordResolution(draft, a, b, strategy) : draft;
  }, answered);
  print();
  return settled;
}

/** Writes the first principles. Once the project has made them its own, only shows them. Returns the exit code. */
export function bootstrap(workspace: Workspace, options: BootstrapOptions): number {
  const { content, cwd } = workspace;
  const { json, from } = options;
  const { draft, saved } = openDraft(workspace);
  const answered = hasAnswers(options);
  if (!answered && saved && !isUntouched(content, draft)) {
    const code = showPrinciples(workspace, resolvePrinciples(workspace), json);
    if (!json) print(`\n${TO_CHANGE}`);
    return code;
  }
  const source = from === undefined ? undefined : readSource(cwd, from);
  const agreed = !answered && mayAsk(json) ? converse(workspace, draft) : undefined;
  let written = draft;
  makeChange(workspace, {
    fresh: true,
    apply(current) {
      if (current.raw === source) return written = current;
      if (!isUntouched(content, current)) {
        throw new Refusal("This project has its own principles, and helix never overwrites them", {
          path: current.path,
          help: 'Change them with "helix frame add", "edit" or "remove". To start again, delete the file',
        });
      }
      return written = agreed ?? applyAnswers(source === undefined ? current : adopt(current, source), options);
    },
    describe: ({ after: { principles } }) =>
      `Wrote ${principles.length || !source ? count(principles.length, "principle") : "the text"} to`,
  }, json);
  if (json) return 0;
  const next = !agreed && isUntouched(content, written) ? TO_ANSWER : TO_CHANGE;
  if (written.principles.length) print(`\n${formatPrinciples(written.principles)}`);
  print(`\n${next}`);
  return 0;
}
