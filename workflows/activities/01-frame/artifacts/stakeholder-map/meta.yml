name: Stakeholder map
summary: Who decides, who is affected and how each of them is kept informed.
output:
  location: docs/helix/01-frame/stakeholder-map.md
  id: helix.stakeholder-map
required_sections:
  - Primary Stakeholders (High Influence, High Interest)
  - Secondary Stakeholders (Variable Influence/Interest)
  - RACI Matrix
  - Power/Interest Grid
  - Communication Plan
upstream: [product-vision]
