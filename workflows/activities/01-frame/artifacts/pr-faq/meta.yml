name: PR/FAQ
summary: Whether the product is worth announcing, argued backwards from launch day.
output:
  location: docs/helix/01-frame/pr-faq.md
  id: helix.pr-faq
recognise:
  names: [prfaq]
required_sections:
  - Press Release
  - Internal Product Argument
  - FAQ
  - Downstream Projection
section_aliases:
  FAQ: [Frequently Asked Questions]
upstream: [product-vision]
