name: Validation checklist
summary: Whether the framing is complete and consistent enough for design to start.
output:
  location: docs/helix/01-frame/validation-checklist.md
  id: helix.validation-checklist
required_sections:
  - Go / No-Go Gates
  - Result
  - Required Follow-Up
upstream: [prd]
