name: Security tests
summary: Which tests show that each security control holds.
output:
  location: docs/helix/03-test/security-tests.md
  id: helix.security-tests
required_sections:
  - Scope
  - Test Matrix
  - Abuse Cases
  - Evidence
  - Residual Risk
upstream: [security-architecture, security-requirements, threat-model]
