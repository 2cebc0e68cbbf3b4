name: Feature registry
summary: Which features exist, with the id, priority and status of each.
output:
  location: docs/helix/01-frame/feature-registry.md
  id: helix.feature-registry
required_sections: []
upstream: [prd]
