name: Threat model
summary: What can go wrong at each trust boundary, how much it matters and what answers it.
output:
  location: docs/helix/01-frame/threat-model.md
  id: helix.threat-model
required_sections:
  - System Description
  - STRIDE Threat Analysis
  - Risk Assessment
  - Mitigation Strategies
section_aliases:
  STRIDE Threat Analysis: [STRIDE Analysis]
  Mitigation Strategies: [Mitigations]
upstream: [security-requirements]
