name: Market analysis
summary: How large the market is, what is changing in it and how far the evidence can be trusted.
output:
  location: docs/helix/00-discover/market-analysis.md
  id: helix.market-analysis
required_sections:
  - Concept
  - Market Size & Growth
  - Competitive Landscape
  - Key Drivers
  - Strategic Implications
  - Open Questions
  - Sources
upstream: []
