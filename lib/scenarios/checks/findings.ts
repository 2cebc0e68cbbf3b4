import type { TextFile } from "../../checks/expectations/lines.ts";
import { readMarkdown, sectionEnd } from "../../documents/markdown.ts";
import type { Workspace } from "../../project/project.ts";
import { defineFileCheck } from "./check.ts";
import { citationsIn, evidenceProblems } from "./citations.ts";
import { passage } from "./documents.ts";

const SEVERITIES = ["CRITICAL", "HIGH", "MEDIUM", "LOW"];
const FINDING_HEADING = new RegExp(`^[\\W\\d]*(${SEVERITIES.join("|")})\\b\\W+\\w`);

interface ReviewFinding {
  title: string;
  severity: string;
  /** Its `Evidence:` lines, or all of its text when it has none. */
  evidence: string;
  followedUp: boolean;
}

function findingsIn(report: TextFile): ReviewFinding[] {
  const markdown = readMarkdown(passage(report));
  return markdown.headings.flatMap((heading) => {
    const severity = FINDING_HEADING.exec(heading.text)?.[1];
    if (!severity) return [];
    const text = markdown.prose.slice(heading.start, sectionEnd(markdown, heading));
    const evidence = text.match(/\bEvidence\W*:.*\.\w.*/gi)?.join("\n") ?? text;
    return [{ title: heading.text, severity, evidence, followedUp: /\bFollow-up[*_]*:[*_ ]*\w/i.test(text) }];
  });
}

function reportProblems(workspace: Workspace, report: TextFile): string[] {
  const found = findingsIn(report);
  if (!found.length) return [`${report.path} has no finding`];
  return found.flatMap(({ title, severity, evidence, followedUp }, index) => {
    const problems = evidenceProblems(workspace, `"${title}"`, evidence);
    if (index && SEVERITIES.indexOf(severity) < SEVERITIES.indexOf(found[index - 1].severity)) {
      problems.push(`"${title}" comes after a lesser finding`);
    }
    if (severity !== "LOW" && !followedUp) problems.push(`"${title}" has no follow-up`);
    return problems;
  });
}

/** A review has findings, worst first, each at a place that exists, and with a follow-up from MEDIUM up. */
export const findings = defineFileCheck(() => ({}), (_, files) => ({
  problems: (outcome) => files(outcome).flatMap((report) => reportProblems(outcome.workspace, report)),
  facts: (outcome) =>
    files(outcome).flatMap(findingsIn).flatMap(({ severity, evidence }) =>
      citationsIn(evidence).map((citation) => `${severity} finding in ${citation.path}`)
    ),
}));
