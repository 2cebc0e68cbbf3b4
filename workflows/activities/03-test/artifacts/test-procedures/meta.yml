name: Test procedures
summary: The steps to run tests, capture the evidence and decide the result.
output:
  location: docs/helix/03-test/test-procedures.md
  id: helix.test-procedures
required_sections:
  - Scope
  - Prerequisites
  - Procedures
  - Evidence Capture
  - Pass/Fail Rules
upstream: [test-plan]
