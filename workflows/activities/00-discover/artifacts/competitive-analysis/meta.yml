name: Competitive analysis
summary: What customers would use instead, and where this product can win against it.
output:
  location: docs/helix/00-discover/competitive-analysis.md
  id: helix.competitive-analysis
required_sections:
  - Market Landscape
  - Competitive Forces
  - Competitor Profiles
  - Feature Comparison
  - Differentiation Strategy
upstream: [product-vision, market-analysis]
