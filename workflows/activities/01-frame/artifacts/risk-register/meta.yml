name: Risk register
summary: What could derail the project, who watches each risk and what they will do.
output:
  location: docs/helix/01-frame/risk-register.md
  id: helix.risk-register
required_sections: []
upstream: [prd, feasibility-study]
