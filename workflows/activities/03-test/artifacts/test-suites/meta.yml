name: Test suites
summary: Which test suites exist, what each covers and how to run it.
output:
  location: docs/helix/03-test/test-suites.md
  id: helix.test-suites
required_sections:
  - Suite Inventory
  - Coverage Mapping
  - Execution Commands
  - Ownership
  - Evidence
upstream: [test-plan, test-procedures]
