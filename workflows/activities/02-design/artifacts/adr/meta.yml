name: Architecture decision record
summary: One decision that is costly to reverse, with its alternatives and consequences.
authority: 4
output:
  location: docs/helix/02-design/adr/ADR-{number}-{slug}.md
  id: ADR-{number}
recognise:
  prefixes: [ADR]
  folders: [adr, adrs]
  names: [architecture-decision-record]
required_sections:
  - Context
  - Decision
  - Alternatives
  - Consequences
section_aliases:
  Context: [Context and Problem Statement]
  Decision: [Decision Outcome]
  Alternatives: [Alternatives Considered, Options Considered, Considered Options]
upstream: [architecture, prd]
follows_principles: true
