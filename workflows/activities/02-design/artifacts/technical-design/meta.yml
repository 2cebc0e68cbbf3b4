name: Technical design
summary: Which code changes deliver one story, and how they are tested.
authority: 5
output:
  location: docs/helix/02-design/technical-designs/TD-{number}-{slug}.md
  id: TD-{number}
  number_from: user-stories
recognise:
  prefixes: [TD]
  folders: [technical-designs]
required_sections:
  - Technical Approach
  - Component Changes
  - Testing
section_aliases:
  Technical Approach: [Approach]
  Testing: [Testing Approach, Testing Strategy, Test Strategy]
upstream: [user-stories, solution-design]
follows_principles: true
