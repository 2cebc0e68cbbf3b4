name: Contract
summary: The exact interface that two parties can build against independently.
output:
  location: docs/helix/02-design/contracts/CONTRACT-{number}-{slug}.md
  id: CONTRACT-{number}
recognise:
  prefixes: [CONTRACT]
  folders: [contracts]
required_sections:
  - Purpose
  - Scope and Boundaries
  - Normative Surface
  - Precedence and Compatibility
  - Error Semantics
  - Examples
  - Validation Checklist
upstream: [architecture]
