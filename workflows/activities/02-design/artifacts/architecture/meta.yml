name: Architecture
summary: What runs where, how the parts communicate and which qualities the structure serves.
authority: 4
output:
  location: docs/helix/02-design/architecture.md
  id: helix.architecture
required_sections:
  - "Level 1: System Context"
  - "Level 2: Container Diagram"
  - Deployment
  - Data Flow
  - Quality Attributes
  - Decisions and Tradeoffs
section_aliases:
  "Level 1: System Context": [System Context]
  "Level 2: Container Diagram": [Container Diagram]
  Deployment: [Deployment Architecture]
  Decisions and Tradeoffs: [Decisions and Trade-offs]
upstream: [prd]
