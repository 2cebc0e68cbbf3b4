name: Product requirements document
summary: What the product must do, for whom and in what order of priority.
authority: 2
output:
  location: docs/helix/01-frame/prd.md
  id: helix.prd
recognise:
  prefixes: [PRD]
  names: [product-requirements]
required_sections:
  - Summary
  - Problem and Goals
  - Users and Scope
  - Requirements
  - Functional Requirements
  - Acceptance Test Sketches
  - Risks
  - Success Criteria
section_aliases:
  Summary: [Executive Summary]
  Risks: [Risks and Mitigations]
  Success Criteria: [Success Metrics]
upstream: [product-vision, pr-faq, opportunity-canvas, business-case]
