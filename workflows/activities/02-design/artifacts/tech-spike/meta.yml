name: Technical spike
summary: The answer to one technical question, from a time-boxed experiment.
output:
  location: docs/helix/02-design/spikes/SPIKE-{number}-{slug}.md
  id: SPIKE-{number}
recognise:
  prefixes: [SPIKE]
  folders: [spikes, tech-spikes]
  names: [spike]
required_sections:
  - Objective
  - Hypothesis
  - Approach
  - Findings
  - Analysis
  - Conclusions
  - Recommendations
  - Artifacts
section_aliases:
  Conclusions: [Conclusion]
  Recommendations: [Recommendation]
upstream: []
