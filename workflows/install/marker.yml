# Marks a HELIX project and configures helix. Every key is optional.
helix_version: 2
flows:
  - id: helix
    root: docs/helix/
