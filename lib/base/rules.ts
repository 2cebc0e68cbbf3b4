export type Severity = "error" | "warning" | "note";

/** Every rule by its stable name, with its default severity and what it finds. */
export const RULES = {
  "unreadable-file": ["error", "A document cannot be read: it is not UTF-8, too large, or a broken link."],
  "invalid-frontmatter": [
    "error",
    "Frontmatter is not valid YAML, never closes, or gives a known key the wrong shape.",
  ],
  "missing-id": ["warning", "The `ddx` block has no id, so the document is not in the graph."],
  "unread-edges": [
    "warning",
    "`depends_on` is misspelt, or stands outside the `ddx` block, so its edges are not read.",
  ],
  "duplicate-id": ["error", "Two documents declare one id. The first by path keeps it."],
  "unknown-dependency": ["error", "An edge names an id that no document declares."],
  "dependency-cycle": ["warning", "Documents depend on each other in a loop. Each group is reported once."],
  "authority-order": ["warning", "A document declares a dependency on one of lower authority."],
  "missing-section": ["warning", "A document lacks a section, or a metric a key, that its type requires."],
  "unfilled-placeholder": ["warning", "A template's placeholder or a `[NEEDS CLARIFICATION]` marker is still there."],
  "broken-link": ["warning", "A relative Markdown link points at a file that does not exist."],
  "uncovered-requirement": ["warning", "No feature covers a subsystem or functional requirement of the PRD."],
  "unknown-requirement": [
    "warning",
    "A feature or story cites a subsystem, requirement or feature that does not exist.",
  ],
  "storyless-feature": ["warning", "No user story belongs to a feature."],
  "indeterminate": ["note", "A check had nothing to go on, so its silence is not a pass."],
  "stale": ["warning", "Something that a document depends on changed since its last review, or it never had one."],
  "principles-unadopted": [
    "note",
    "Designs and plans have no record yet of the principles they were reviewed against.",
  ],
  "phantom-claim": ["error", "`ASSERTED_UNBACKED`: a claimed test, file, metric or criterion provably does not exist."],
  "uncited-criterion": ["note", "No test cites an acceptance criterion with `@covers`."],
  "template-drift": ["error", "A type's template and its `meta.yml` disagree on the required sections."],
  "principles-empty": ["warning", "The principles file has no content, so the defaults are in force."],
  "principles-placeholder": ["error", "The principles file is still an unfilled template."],
  "principles-unrecognised": ["warning", "No principle could be picked out. The text is still delivered whole."],
  "principles-size": ["note", "There are 8, 12, or 15 or more principles."],
  "principles-tension": ["warning", "Two principles may pull apart, and no resolution covers the pair."],
  "principles-harmful": ["warning", 'A principle defeats the method itself, such as "never write tests".'],
  "principles-unknown-mode": ["warning", "A principle is marked for a mode that does not exist."],
  "principles-secret": ["warning", "The principles hold text that looks like a secret."],
} as const satisfies Record<string, readonly [Severity, string]>;

export type Rule = keyof typeof RULES;
