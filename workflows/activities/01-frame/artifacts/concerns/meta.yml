name: Concerns
summary: Which cross-cutting technology and quality choices apply, and to which areas of the work.
output:
  location: docs/helix/01-frame/concerns.md
  id: helix.concerns
required_sections:
  - Active Concerns
  - Area Labels
upstream: []
