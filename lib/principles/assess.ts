import { posix } from "node:path";
import { compareFindings, type Finding, finding } from "../base/findings.ts";
import { nearest } from "../base/suggest.ts";
import { lineFinder } from "../base/text.ts";
import { findPlaceholders } from "../documents/placeholders.ts";
import type { Content } from "../project/content.ts";
import type { Workspace } from "../project/project.ts";
import { findTensions, type Tension } from "./coverage.ts";
import { findHarm } from "./harm.ts";
import { type ParsedPrinciples, parsePrinciples, type Principle } from "./parse.ts";
import type { ActivePrinciples } from "./resolve.ts";
import { findSecrets } from "./secrets.ts";
import { NO_PRINCIPLES } from "./source.ts";

export interface Assessment {
  principles: Principle[];
  /** Candidates, resolved or not. An empty list does not show that the principles agree. */
  tensions: (Tension & { resolved: boolean })[];
  findings: Finding[];
}

/** The advice from each size on, largest first. */
const SIZE_ADVICE: readonly [number, string][] = [
  [
    15,
    "This has grown beyond a decision framework into a wish list. Strongly recommend pruning to the principles that actually change decisions.",
  ],
  [12, "The Agile Manifesto has 12 and most teams can name maybe 4-5. Consider consolidating."],
  [8, "Consider whether all of these are decision-changing."],
];

function size(path: string, principles: Principle[]): Finding[] {
  const [from, advice] = SIZE_ADVICE.find(([from]) => principles.length >= from) ?? [];
  if (!from) return [];
  const message = `There are ${principles.length} principles. ${advice}`;
  return [finding("principles-size", path, principles[from - 1].line, message, 'Drop one with "helix frame remove P"')];
}

const isBlank = ({ title }: Principle): boolean => /^\[[^\]]*\]$|^\{\{.*\}\}$/.test(title);

/** Whether a file has placeholders, and no principle that is filled in. */
export function isTemplate({ prose, principles }: ParsedPrinciples): boolean {
  return principles.length ? principles.every(isBlank) : findPlaceholders(prose).length > 0;
}

/** Says so when the file is still a template, has gaps left in it, or holds nothing that looks like a principle. */
function completeness({ path, parts }: ActivePrinciples, parsed: ParsedPrinciples): Finding[] {
  const { prose, principles } = parsed;
  if (!principles.length && prose.includes(NO_PRINCIPLES)) return [];
  const lineAt = lineFinder(prose, parts.bodyLine);
  const gaps = findPlaceholders(prose).map(({ text, offset }) => ({ text, line: lineAt(offset) }));
  const blanks = principles.filter(isBlank);
  if (isTemplate(parsed)) {
    const help = 'Fill it in, or delete it and run "helix frame"';
    const { line } = blanks[0] ?? gaps[0];
    return [finding("principles-placeholder", path, line, "The principles are still an unfilled template", help)];
  }
  if (!principles.length) {
    const message = "No principle could be picked out; agents still get the whole text";
    const help = 'Write each as "1. **Title** — text" or as a heading, under "## Principles"';
    return [finding("principles-unrecognised", path, parts.bodyLine, message, help)];
  }
  const byLine = new Map(
    [...blanks.map(({ title, line }) => ({ text: title, line })), ...gaps].map((gap) => [gap.line, gap.text]),
  );
  return [...byLine].map(([line, text]) =>
    finding("unfilled-placeholder", path, line, `Unfilled placeholder: ${text}`, "Fill it in or delete it")
  );
}

function openTension(path: string, { a, b, scenario }: Tension): Finding {
  const message = `"${a.title}" and "${b.title}" may pull apart. ${scenario}`;
  const help = `Say which wins when: helix frame resolve ${a.number} ${b.number} TEXT (or --compatible)`;
  return finding("principles-tension", path, Math.max(a.line, b.line), message, help);
}

function harmful(path: string, principle: Principle): Finding[] {
  const harm = findHarm(principle);
  if (!harm) return [];
  const message = `"${principle.title}" works against HELIX: it says "${harm.words}", but ${harm.reason}`;
  const help =
    `Agents will follow it. If that is not meant, narrow it: helix frame edit ${principle.number} --text TEXT`;
  return [finding("principles-harmful", path, principle.line, message, help)];
}

function secrets({ path, text }: ActivePrinciples): Finding[] {
  const lineAt = lineFinder(text);
  const help = "Remove it and revoke it: this file is committed, and sent to the model";
  return [...new Map(findSecrets(text).map(({ kind, offset }) => [lineAt(offset), kind]))]
    .map(([line, kind]) => finding("principles-secret", path, line, `This line seems to hold ${kind}`, help));
}

/** Under selective injection, a mistyped mode would keep a principle from the agent without a word. */
function unknownModes(content: Content, path: string, principles: Principle[]): Finding[] {
  const known = content.list("workflows/actions").map((action) => posix.basename(action, ".md"));
  return principles.flatMap(({ title, line, modes }) =>
    modes.filter((mode) => !known.includes(mode)).map((mode) => {
      const guess = nearest(mode, known);
      const help = guess ? `Did you mean "${guess}"?` : `Choose from: ${known.join(", ")}`;
      return finding(
        "principles-unknown-mode",
        path,
        line,
        `"${title}" is marked for the unknown mode "${mode}"`,
        help,
      );
    })
  );
}

/** The principles in force, the tensions between them, and what is wrong with them. */
export function assessPrinciples({ content }: Workspace, active: ActivePrinciples): Assessment {
  const { path } = active;
  const parsed = parsePrinciples(active);
  const { principles } = parsed;
  const tensions = findTensions(content, parsed).map((tension) => ({ ...tension, resolved: !!tension.resolution }));
  const findings = [
    ...active.findings,
    ...completeness(active, parsed),
    ...size(path, principles),
    ...tensions.filter(({ resolved }) => !resolved).map((tension) => openTension(path, tension)),
    ...principles.flatMap((principle) => harmful(path, principle)),
    ...secrets(active),
    ...unknownModes(content, path, principles),
  ];
  return { principles, tensions, findings: findings.sort(compareFindings) };
}
