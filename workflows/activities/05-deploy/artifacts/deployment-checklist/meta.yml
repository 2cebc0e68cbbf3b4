name: Deployment checklist
summary: Whether one release may go out, how it rolls out and when it rolls back.
output:
  location: docs/helix/05-deploy/deployment-checklist.md
  id: helix.deployment-checklist
required_sections:
  - Release Scope
  - Pre-Deploy Checks
  - Rollout Plan
  - Verification Checks
  - Rollback Triggers
  - Go or No-Go Decision
section_aliases:
  Go or No-Go Decision: [Go/No-Go Decision]
upstream: [implementation-plan, test-suites, runbook, monitoring-setup]
