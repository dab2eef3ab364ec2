scenario: flow
steps:
- &open { action: navigate, path: [Home, 'Café'] } # INFERRED
- { action: click, label: "Save", hints: { row: [a, b], index: 1 } }
- *open
- <<: { action: fill }
  label: >-
    Long label
  value: |
    text
