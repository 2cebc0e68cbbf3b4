name: Design system
summary: The navigation, hierarchy, states and tokens that every screen shares.
output:
  location: docs/helix/02-design/DESIGN.md
  id: helix.design-system
required_sections:
  - Navigation and Active State
  - Visual Hierarchy
  - Interaction States
  - Tokens
  - Non-Goals
upstream: [prd]
