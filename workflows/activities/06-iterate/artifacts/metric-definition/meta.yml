name: Metric definition
summary: How one number is measured, so that anyone can repeat the measurement.
output:
  location: docs/helix/06-iterate/metrics/{slug}.yaml
  id: METRIC-{slug}
recognise:
  prefixes: [METRIC]
  names: [metric]
required_sections: []
required_keys: [name, description, unit, direction, command]
upstream: []
