name: Security requirements
summary: What the product must protect, stated as controls that can be tested.
output:
  location: docs/helix/01-frame/security-requirements.md
  id: helix.security-requirements
required_sections:
  - Required Controls
  - Compliance Requirements
  - Security Risks
upstream: [prd]
