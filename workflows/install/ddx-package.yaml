name: helix
version: "{{version}}"
description: "{{description}}"
type: workflow
source: local
api_version: "1"
install:
  root:
    source: .
    target: .ddx/plugins/helix
  skills:
    - source: skills/
      target: .agents/skills/
    - source: skills/
      target: .claude/skills/
