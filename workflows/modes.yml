# The modes, in routing order: the first whose `when` matches a request wins. Each has a prompt in actions/<name>.md.
#
#   summary     one line of help text
#   when        the mode's row in the skill's routing table
#   principles  whether the prompt carries the active principles
#   enforcers   activities whose enforcer.md is appended to the prompt
#   context     facts appended to the prompt: governing, stale, impact, concerns, queue
#   writes      globs that a launched run may change; {root} is the document root
#   shell       the least permission it needs: helix (helix commands), git (also git) or any (tests and builds)
#   gate        applied after a launched run: none, verify (no new findings) or converge
#   status      the key of the reply's trailer line

- name: input
  summary: Turn a rough idea into a clear request and route it
  when: a rough idea or vague request; bootstrapping HELIX from one
  principles: false
  context: [governing, queue]
  # Input goes on to frame, so it needs frame's folders.
  writes: ["{root}/00-discover/**", "{root}/01-frame/**", "{root}/04-build/**", "{root}/parking-lot.md", ".ddx/**"]
  shell: helix
  gate: verify
  status: INPUT_STATUS

- name: grill
  summary: Interview you about a plan, one question at a time
  when: the user asks to be interviewed or challenged
  principles: false
  context: [governing]
  writes: []
  shell: helix
  gate: none
  status: GRILL_STATUS

- name: frame
  summary: Write the vision, PRD, features and stories; manage principles
  when: write a vision, PRD, feature or story; set principles or concerns
  principles: true
  enforcers: [01-frame]
  context: [governing, concerns]
  # A request for specifications and their designs goes on to design.
  writes:
    - "{root}/00-discover/**"
    - "{root}/01-frame/**"
    - "{root}/02-design/**"
    - "{root}/parking-lot.md"
    - "docs/resources/**"
  shell: helix
  gate: verify
  status: FRAME_STATUS

- name: align
  summary: Find where documents and code have drifted apart
  when: look for drift, gaps in traceability or stale documents
  principles: true
  enforcers: [06-iterate]
  context: [governing, stale, concerns, queue]
  writes: ["{root}/**", ".ddx/**"]
  shell: git
  gate: verify
  status: ALIGN_STATUS

- name: validate
  summary: Check one document against its type
  when: check one document against its template
  principles: false
  context: [governing]
  writes: ["{root}/**"]
  shell: helix
  gate: verify
  status: VALIDATE_STATUS

- name: refresh
  summary: Bring every document up to the current templates
  when: update all documents to the current templates
  principles: false
  context: [governing, stale]
  writes: ["{root}/**"]
  shell: helix
  gate: verify
  status: REFRESH_STATUS

- name: evolve
  summary: Thread a changed requirement through the documents
  when: a requirement, decision or term changed
  principles: true
  context: [governing, stale, impact, concerns]
  writes: ["{root}/**", ".ddx/**"]
  shell: helix
  gate: converge
  status: EVOLUTION_STATUS

- name: design
  summary: Write decisions, designs, test plans and implementation plans
  when: write an ADR, design, test plan, work breakdown or runbook
  principles: true
  enforcers: [02-design, 03-test]
  context: [governing, concerns]
  writes:
    - "{root}/02-design/**"
    - "{root}/03-test/**"
    - "{root}/04-build/**"
    - "{root}/05-deploy/**"
    - "{root}/06-iterate/**"
    - ".ddx/**"
  shell: helix
  gate: verify
  status: PLAN_STATUS

- name: backfill
  summary: Reconstruct missing documents from code and tests
  when: reconstruct documents from existing code
  principles: false
  context: [governing]
  writes: ["{root}/**"]
  shell: git
  gate: verify
  status: BACKFILL_STATUS

- name: review
  summary: Review documents or changes with fresh eyes
  when: one fresh-eyes review of documents or changes
  principles: true
  enforcers: [06-iterate]
  context: [governing, stale, concerns]
  writes: ["{root}/06-iterate/alignment-reviews/**", ".ddx/**"]
  shell: git
  gate: converge
  status: REVIEW_STATUS

- name: polish
  summary: Sharpen work items and test plans until they can be executed
  when: sharpen existing work items or test plans
  principles: true
  context: [governing, concerns, queue]
  writes: ["{root}/03-test/**", "{root}/04-build/**", ".ddx/**"]
  shell: helix
  gate: verify
  status: POLISH_STATUS

- name: check
  summary: Say where the work stands and what comes next
  when: status, what is next, why something is blocked
  aliases: [next]
  principles: false
  context: [governing, stale, queue]
  writes: []
  shell: helix
  gate: none
  status: NEXT_ACTION

- name: build
  summary: Implement one governed work item, tests first
  when: implement or fix something that the documents specify
  principles: true
  enforcers: [04-build]
  context: [governing, stale, concerns, queue]
  writes: ["**"]
  shell: any
  gate: converge
  status: BUILD_STATUS

- name: commit
  summary: Commit one work item's changes; push or release when asked
  when: commit, push or release finished work
  principles: false
  enforcers: [05-deploy]
  context: [queue]
  writes: ["{root}/04-build/**", "{root}/05-deploy/**", "CHANGELOG.md", ".ddx/**"]
  # The project's pre-push checks run its tests.
  shell: any
  gate: verify
  status: COMMIT_STATUS

- name: experiment
  summary: Try one change against a metric, then keep or revert it
  when: improve a measured metric by trial
  principles: true
  enforcers: [06-iterate]
  context: [governing, concerns]
  writes: ["**"]
  shell: any
  gate: converge
  status: EXPERIMENT_STATUS

- name: genesis
  summary: Start a new project with a vision and a runnable scaffold
  when: research and scaffold a new repository
  principles: true
  context: [governing, concerns]
  writes: ["**"]
  shell: any
  gate: converge
  status: GENESIS_STATUS

- name: converge
  summary: Review and fix in rounds until the gate passes
  when: review and fix repeatedly until clean
  principles: true
  enforcers: [04-build]
  context: [governing, stale, concerns]
  writes: ["**"]
  shell: any
  gate: converge
  status: CONVERGE_STATUS

- name: project-audit
  summary: Report on the health of the whole project
  when: a written audit of the whole project
  principles: false
  enforcers: [06-iterate]
  context: [governing, stale, concerns, queue]
  writes: ["{root}/06-iterate/reports/**"]
  shell: git
  gate: verify
  status: AUDIT_STATUS

- name: decompose-module
  summary: Split an oversized module without changing its behaviour
  when: split an oversized module
  principles: true
  enforcers: [04-build]
  context: [governing, concerns]
  writes: ["**"]
  shell: any
  gate: converge
  status: DECOMPOSE_STATUS

- name: e2e-ladder
  summary: Grow end-to-end tests, one harder scenario at a time
  when: grow end-to-end test coverage
  principles: false
  enforcers: [03-test]
  context: [governing, concerns]
  writes: ["**"]
  shell: any
  gate: converge
  status: E2E_LADDER_STATUS
