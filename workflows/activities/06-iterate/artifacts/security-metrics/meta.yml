name: Security metrics
summary: Whether security improved over a period, and where to act next.
output:
  location: docs/helix/06-iterate/security-metrics.md
  id: helix.security-metrics
required_sections:
  - Incident Response
  - Vulnerability Management
  - Application Security
  - Compliance Status
  - Security Posture Trend
  - Recommendations
upstream: [security-tests]
