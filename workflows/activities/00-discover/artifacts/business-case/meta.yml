name: Business case
summary: Whether the expected return justifies the investment, and on which assumptions.
output:
  location: docs/helix/00-discover/business-case.md
  id: helix.business-case
required_sections:
  - Executive Summary
  - Opportunity Sizing
  - Investment Required
  - Expected ROI
  - Risk Assessment
  - Strategic Alignment
  - Recommendation
section_aliases:
  Expected ROI: [Return on Investment]
upstream: [product-vision, market-analysis, competitive-analysis]
