name: Data quality expectations
summary: Which checks the data must pass at each layer, and what happens when one fails.
output:
  location: docs/helix/03-test/data-quality-expectations.md
  id: helix.data-quality-expectations
required_sections:
  - Overview and Scope
  - Bronze Layer Expectations
  - Silver Layer Expectations
  - Gold Layer Expectations
  - Cross-Layer Contracts
  - Failure Handling and SLA
upstream: [data-architecture, prd]
