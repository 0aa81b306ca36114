version: 1
builder:
  configs:
    - documentation_targets: [Fontdex]
