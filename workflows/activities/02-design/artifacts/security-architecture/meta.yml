name: Security architecture
summary: Where each security control is enforced, and which risk remains.
output:
  location: docs/helix/02-design/security-architecture.md
  id: helix.security-architecture
required_sections:
  - Decision
  - Trust Boundaries
  - Control Mapping
  - Identity and Access
  - Data Protection
  - Logging and Monitoring
  - Residual Risk
  - Security Test Hooks
upstream: [architecture, security-requirements, threat-model]
