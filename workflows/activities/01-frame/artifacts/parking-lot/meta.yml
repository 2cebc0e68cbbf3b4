name: Parking lot
summary: Which ideas are deferred, why, and what would bring each one back.
output:
  location: docs/helix/parking-lot.md
  id: helix.parking-lot
required_sections: []
upstream: []
