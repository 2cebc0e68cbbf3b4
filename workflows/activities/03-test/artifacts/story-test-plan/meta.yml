name: Story test plan
summary: Which test proves each acceptance criterion of one story.
authority: 6
output:
  location: docs/helix/03-test/test-plans/STP-{number}-{slug}.md
  id: STP-{number}
  number_from: user-stories
recognise:
  prefixes: [STP]
  folders: [story-tests, story-test-plans]
required_sections:
  - Story Reference
  - Scope and Objective
  - Acceptance Criteria Test Mapping
  - Executable Proof
  - Data and Setup
  - Build Handoff
upstream: [user-stories, technical-design, test-plan]
follows_principles: true
