name: Product vision
summary: Who the product is for, what changes for them and how success is recognised.
authority: 1
output:
  location: docs/helix/00-discover/product-vision.md
  id: helix.product-vision
recognise:
  names: [vision]
required_sections:
  - Mission Statement
  - Positioning
  - Vision
  - User Experience
  - Target Market
  - Key Value Propositions
  - Success Definition
  - Why Now
section_aliases:
  Mission Statement: [Mission]
  Vision: [Vision Statement]
  Key Value Propositions: [Value Propositions]
  Success Definition: [Definition of Success]
upstream: []
