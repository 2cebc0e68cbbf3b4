name: Feature specification
summary: What one capability must do, including its failures and limits, without saying how.
authority: 3
output:
  location: docs/helix/01-frame/features/FEAT-{number}-{slug}.md
  id: FEAT-{number}
recognise:
  prefixes: [FEAT, F]
  folders: [features]
  names: [feature, feature-spec]
required_sections:
  - Problem Statement
  - Requirements
  - Edge Cases and Error Handling
  - Success Metrics
  - Constraints and Assumptions
  - Out of Scope
section_aliases:
  Problem Statement: [Problem]
  Edge Cases and Error Handling: [Edge Cases]
  Constraints and Assumptions: [Assumptions and Constraints]
  Out of Scope: [Non-Goals]
upstream: [prd]
