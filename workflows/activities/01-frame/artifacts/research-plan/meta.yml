name: Research plan
summary: Which unknowns block a decision, how to answer them and when to stop.
output:
  location: docs/helix/01-frame/research-plan.md
  id: helix.research-plan
required_sections:
  - Research Objectives
  - Research Methods
  - Completion Criteria
  - Timeline
  - Research Risks
upstream: [product-vision]
