name: Data design
summary: Which entities are stored where, under which constraints, and how the schema changes.
output:
  location: docs/helix/02-design/data-design.md
  id: helix.data-design
required_sections:
  - Data Summary
  - Entities and Stores
  - Relationships
  - Access Patterns and Constraints
  - Validation and Security
  - Migration Strategy
upstream: [architecture, data-flow-analysis]
