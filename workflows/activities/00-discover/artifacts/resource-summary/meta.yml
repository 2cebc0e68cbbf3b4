name: Resource summary
summary: What one outside source says, and what the project may rely on it for.
output:
  location: docs/resources/{slug}.md
  id: RES-{slug}
recognise:
  prefixes: [RES]
required_sections:
  - Source
  - Summary
  - Relevant Findings
  - HELIX Usage
  - Authority Boundary
upstream: []
