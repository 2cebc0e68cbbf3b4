name: Implementation plan
summary: The order of the work, as items that can each be built and checked alone.
authority: 7
output:
  location: docs/helix/04-build/implementation-plan.md
  id: helix.implementation-plan
recognise:
  prefixes: [IP]
  folders: [implementation-plans]
  names: [build-plan]
required_sections:
  - Scope
  - Implementation Slices
  - Issue Decomposition
  - Validation Plan
  - Risks and Rollbacks
section_aliases:
  Risks and Rollbacks: [Risks and Rollback]
upstream: [prd, architecture, test-plan]
follows_principles: true
