name: Release notes
summary: What one release changes for its users, and what they must do about it.
output:
  location: docs/helix/05-deploy/release-notes.md
  id: helix.release-notes
required_sections:
  - Release Scope
  - Audience and Channels
  - Highlights
  - Changes and Fixes
  - Breaking Changes and Required Actions
  - Migration or Rollback Guidance
  - Known Issues and Support
upstream: [implementation-plan]
