name: Data flow analysis
summary: How one existing business flow moves and changes data today.
output:
  location: docs/helix/00-discover/data-flow-analysis-{slug}.md
  id: DFA-{slug}
recognise:
  prefixes: [DFA]
required_sections:
  - Flow Summary
  - Actors
  - Sources and Sinks
  - Data and Data Structures
  - Transformations
  - Constraints
  - Scale and Complexity
  - Risks, Assumptions, and Modernization Notes
upstream: []
