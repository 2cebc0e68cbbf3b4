name: Principles
summary: Which values decide between two valid options, and which wins when they conflict.
output:
  location: docs/helix/01-frame/principles.md
  id: helix.principles
required_sections:
  - Principles
  - Tension Resolution
upstream: [product-vision, prd]
