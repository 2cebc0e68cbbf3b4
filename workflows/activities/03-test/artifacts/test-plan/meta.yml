name: Test plan
summary: Which layers of tests the project has, what each proves and what blocks a merge.
authority: 6
output:
  location: docs/helix/03-test/test-plan.md
  id: TP-{number}
recognise:
  prefixes: [TP]
  folders: [test-plan]
required_sections:
  - Testing Strategy
  - Coverage Requirements
  - Acceptance Criteria Layer Allocation
section_aliases:
  Testing Strategy: [Test Strategy]
upstream: [prd, architecture]
follows_principles: true
