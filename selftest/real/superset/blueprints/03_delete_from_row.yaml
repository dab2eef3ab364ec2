scenario: delete_from_row
description: "Delete one of two charts with like names, by the bin in its row"
steps:
  - { action: click, label: "Charts" }
  - { action: hover, label: "Old orders", note: "The row's icons show under the pointer" }
  - { action: click, label: "Delete", hints: { row: "Old orders" } }
  - { action: fill, label: 'Type "DELETE" to confirm', value: "DELETE" }
  - { action: click, label: "Delete", hints: { section: "Please confirm" } }
  - { action: verify, text_contains: "Deleted: Old orders" }
