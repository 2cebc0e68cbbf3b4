name: Metrics dashboard
summary: Whether the latest measurements are better, worse or within noise, and what follows.
output:
  location: docs/helix/06-iterate/metrics-dashboard.md
  id: helix.metrics-dashboard
required_sections:
  - Decision
  - Summary
  - Metrics Table
  - Interpretation Rules
  - Trend Notes
  - Follow-Up
upstream: []
