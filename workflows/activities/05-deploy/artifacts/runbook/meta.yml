name: Runbook
summary: What an operator does when the service alerts, fails or needs routine care.
output:
  location: docs/helix/05-deploy/runbook.md
  id: helix.runbook
recognise:
  folders: [runbooks]
required_sections:
  - Service Summary
  - Operator Entry Points
  - Dependencies and Failure Boundaries
  - Alert Triage
  - Common Incident Procedures
  - Rollback and Recovery
  - Routine Operations
  - Escalation and Communications
upstream: [architecture, monitoring-setup]
