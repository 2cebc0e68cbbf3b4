name: User story
summary: One journey that a user completes, with the criteria that prove it works.
authority: 3
output:
  location: docs/helix/01-frame/user-stories/US-{number}-{slug}.md
  id: US-{number}
recognise:
  prefixes: [US]
  folders: [user-stories, stories]
  names: [user-story, story]
required_sections:
  - Story
  - Context
  - Walkthrough
  - Acceptance Criteria
  - Edge Cases
  - Test Scenarios
  - Dependencies
section_aliases:
  Story: [User Story]
upstream: [feature-specification]
