name: Solution design
summary: Which approach delivers one feature, and how it divides into components.
authority: 5
output:
  location: docs/helix/02-design/solution-designs/SD-{number}-{slug}.md
  id: SD-{number}
  number_from: feature-specification
recognise:
  prefixes: [SD]
  folders: [solution-designs]
required_sections:
  - Scope
  - Requirements Mapping
  - Solution Approaches
  - Domain Model
  - System Decomposition
  - Traceability
section_aliases:
  Solution Approaches: [Solution Approach, Approach]
upstream: [feature-specification, architecture]
follows_principles: true
