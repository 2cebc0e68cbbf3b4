# A change to one document can break another, so both hooks look at the whole project. They need helix on PATH.
- id: helix-verify
  name: helix verify
  description: Checks every HELIX document.
  entry: helix verify
  language: system
  pass_filenames: false
  always_run: true
- id: helix-stale
  name: helix stale
  description: Fails while a document needs another review.
  entry: helix stale --check
  language: system
  pass_filenames: false
  always_run: true
