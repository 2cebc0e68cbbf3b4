name: Proof of concept
summary: Whether a risky approach works end to end, shown by a small running build.
output:
  location: docs/helix/02-design/proofs-of-concept/POC-{number}-{slug}.md
  id: POC-{number}
recognise:
  prefixes: [POC]
  folders: [proofs-of-concept]
  names: [poc]
required_sections:
  - Objective
  - Approach
  - Implementation
  - Results
  - Analysis
  - Recommendations
  - Artifacts
upstream: []
