name: Feasibility study
summary: Whether the idea can be built, run and afforded, before requirements are committed.
output:
  location: docs/helix/01-frame/feasibility-study.md
  id: helix.feasibility-study
required_sections:
  - Executive Summary
  - Feasibility Assessment
  - Risks
  - Alternatives
  - Decision Framework
  - Next Steps
upstream: [product-vision]
