import { compareText } from "../base/text.ts";
import { entryOf, textOf } from "../base/yaml_tree.ts";
import type { Document } from "../documents/document.ts";
import { loadDocuments } from "../documents/load.ts";
import { readMarkdown } from "../documents/markdown.ts";
import { sectionKey } from "../documents/sections.ts";
import type { Source } from "../documents/source.ts";
import { orError } from "./checks/check.ts";
import type { Scenario } from "./format/scenario.ts";
import type { Outcome } from "./outcome.ts";
import type { Result } from "./result.ts";

/** The share of their facts that runtimes must have in common to be said to agree. */
const AGREEMENT = 0.8;

/** Frontmatter that differs between runtimes by design. */
const INCIDENTAL_FIELDS = ["review", "bead_id"];

/** The headings, frontmatter fields and edges of each changed document. A new one goes by its type, not its name. */
function documentFacts(outcome: Outcome): string[] {
  const kinds = new Map(outcome.changes.map(({ path, kind }) => [path, kind]));
  const typeById = new Map(outcome.documents().documents.map(({ id, type }) => [id, type?.id]));
  const facts: string[] = [];
  function read({ path, type, declared }: Document, { body, root }: Source): void {
    if (!kinds.has(path) || !type) return;
    const name = kinds.get(path) === "added" ? `a new ${type.id}` : path;
    const sections = readMarkdown(body).headings.filter(({ level }) => level === 2);
    const block = entryOf(root, "ddx")?.value;
    const fields = block?.kind === "map" ? block.entries.map(({ key }) => textOf(key) ?? "") : [];
    facts.push(
      ...sections.map(({ text }) => `${name} has the section ${sectionKey(text)}`),
      ...fields.filter((key) => !INCIDENTAL_FIELDS.includes(key)).map((key) => `${name} has the field ${key}`),
      ...declared.map(({ id }) => `${name} depends on ${typeById.get(id) ?? id}`),
    );
  }
  loadDocuments(outcome.workspace, (batch) => batch.forEach(({ document, source }) => read(document, source)));
  return facts;
}

/** An outcome's shape without its prose, as sorted facts. */
export function structureOf({ checks }: Scenario, outcome: Outcome): string[] {
  const facts = [
    ...outcome.exchanges.flatMap(({ modes }) => modes.map((name) => `uses the mode ${name}`)),
    ...orError(() => documentFacts(outcome)),
    ...checks.flatMap((check) => orError(() => check.facts?.(outcome) ?? [])),
  ];
  return [...new Set(facts)].sort(compareText);
}

/** How alike one scenario's outcomes are. It is advice, and fails nothing. */
export interface Parity {
  scenario: string;
  runtimes: string[];
  /** The facts that hold on all of them, over those that hold on any. */
  overlap: number;
  agree: boolean;
  /** Each fact that holds on only some, with those. */
  differences: { fact: string; runtimes: string[] }[];
}

/** Compares the runtimes on each scenario that at least two of them ran. Scripts give way to any real model. */
export function parityOf(results: readonly Result[]): Parity[] {
  const shaped = results.filter(({ structure, result }) => structure && result !== "skip");
  const real = shaped.filter(({ tier }) => tier !== "scripted");
  const ran = real.length ? real : shaped;
  return [...new Set(ran.map(({ scenario }) => scenario))].flatMap((scenario) => {
    const own = ran.filter((result) => result.scenario === scenario);
    if (own.length < 2) return [];
    const facts = [...new Set(own.flatMap(({ structure }) => structure!))].sort(compareText);
    const differences = facts.map((fact) => ({
      fact,
      runtimes: own.filter(({ structure }) => structure!.includes(fact)).map(({ runtime }) => runtime),
    })).filter(({ runtimes }) => runtimes.length < own.length);
    const overlap = facts.length ? (facts.length - differences.length) / facts.length : 1;
    return [{
      scenario,
      runtimes: own.map(({ runtime }) => runtime),
      overlap,
      agree: overlap >= AGREEMENT,
      differences,
    }];
  });
}
