name: Improvement backlog
summary: Which improvements the evidence supports, and which of them come next.
output:
  location: docs/helix/06-iterate/improvement-backlog.md
  id: helix.improvement-backlog
required_sections:
  - Prioritization Rules
  - Backlog Items
  - Selection for Next Iteration
upstream: [metrics-dashboard, security-metrics]
