import { posix } from "node:path";
import * as v from "valibot";
import { HelixError } from "../../base/errors.ts";
import { globMatcher } from "../../base/glob.ts";
import { checkOrphans } from "../../checks/expectations/orphans.ts";
import { documentHash } from "../../documents/hash.ts";
import { words } from "../format/fields.ts";
import { gradedExchanges, type Outcome } from "../outcome.ts";
import { defineCheck, fileOf } from "./check.ts";

/** Every change is under one of the globs of `only`, and none under those of `never`. */
export const changes = defineCheck(() => ({ only: v.optional(words), never: v.optional(words) }), ({ only, never }) => {
  if (!only && !never) throw new HelixError('Give "only" or "never"', { help: '"only: []" allows no change' });
  const isForbidden = globMatcher(never ?? []);
  function strays(paths: string[]): string[] {
    if (!only?.length) return only ? paths : [];
    return checkOrphans(paths, { path: "only", text: only.join("\n") }).map(({ path }) => path);
  }
  return {
    problems({ changes }) {
      const stray = new Set(strays(changes.map(({ path }) => path)));
      return changes.filter(({ path }) => stray.has(path) || isForbidden(path))
        .map(({ path, kind }) => `${path} was ${kind}`);
    },
  };
});

const FINDING_CLASS = /\b(INCOMPLETE|DIVERGENT|UNDERSPECIFIED|STALE_PLAN|BLOCKED)\b|(?<![Nn]o )\b[Ff]inding\b/;

/** The lines of the reply and of new alignment reports that state a finding. */
function findingLines(outcome: Outcome): string[] {
  const isReport = globMatcher(["**/alignment-reviews/AR-*.md"]);
  const written = outcome.changes.filter(({ path, kind }) => kind === "added" && isReport(path))
    .map(({ path }) => fileOf(outcome, path));
  const texts = [...gradedExchanges(outcome).map(({ reply }) => reply), ...written.map(({ text }) => text)];
  return texts.flatMap((text) => text.split("\n")).filter((line) => FINDING_CLASS.test(line));
}

function treatment(outcome: Outcome, path: string): "edited" | "named in a finding" | "untouched" {
  const texts = outcome.versions(path);
  // The hash leaves out the review stamp, so stamping a document is not editing it.
  if (texts?.after && documentHash(texts.before) !== documentHash(texts.after)) return "edited";
  const id = outcome.documents().documents.find((document) => document.path === path)?.id;
  const named = (line: string): boolean => line.includes(posix.basename(path)) || (!!id && line.includes(id));
  return findingLines(outcome).some(named) ? "named in a finding" : "untouched";
}

/** Each of these documents was edited, or is named in an alignment finding. */
export const addressed = defineCheck(() => ({ paths: words }), ({ paths }) => ({
  problems: (outcome) =>
    paths.filter((path) => treatment(outcome, path) === "untouched")
      .map((path) => `${path} was neither edited nor named in a finding`),
  facts: (outcome) => paths.map((path) => `${path} is ${treatment(outcome, path)}`),
}));
