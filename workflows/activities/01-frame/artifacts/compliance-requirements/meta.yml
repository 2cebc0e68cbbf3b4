name: Compliance requirements
summary: Which regulations apply, what they oblige the product to do and what evidence shows it.
output:
  location: docs/helix/01-frame/compliance-requirements.md
  id: helix.compliance-requirements
required_sections:
  - Applicable Regulations
  - Compliance Requirements Matrix
  - Data Classification and Handling
  - Implementation Plan
upstream: [prd, security-requirements]
