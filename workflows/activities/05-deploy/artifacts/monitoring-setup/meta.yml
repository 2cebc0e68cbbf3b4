name: Monitoring setup
summary: Which signals show that the service is healthy, and who is alerted when it is not.
output:
  location: docs/helix/05-deploy/monitoring-setup.md
  id: helix.monitoring-setup
required_sections:
  - Service Summary
  - Metrics Collection
  - Alerting Rules
  - Dashboards
  - Logs and Tracing
  - Health Checks
  - SLI/SLO Tracking
  - Alert Routing
upstream: [architecture]
