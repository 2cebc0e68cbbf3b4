name: Opportunity canvas
summary: Whether a problem, a customer and a solution fit well enough to start framing.
output:
  location: docs/helix/00-discover/opportunity-canvas.md
  id: helix.opportunity-canvas
required_sections:
  - Problem Statement
  - Customer Segments
  - Unique Value
  - Solution Concept
  - Key Metrics
  - Unfair Advantage
  - Go/No-Go Decision
upstream: [product-vision, business-case]
