name: Data architecture
summary: How data moves through the pipeline layers, and what each layer guarantees.
output:
  location: docs/helix/02-design/data-architecture.md
  id: helix.data-architecture
required_sections:
  - Overview
  - Medallion Topology
  - Data Flow
  - Processing Semantics
  - Pipeline-Level Quality Contracts
  - Governance and Access Control
  - Platform Design
  - Decisions and Tradeoffs
section_aliases:
  Decisions and Tradeoffs: [Decisions and Trade-offs]
upstream: [prd, architecture]
