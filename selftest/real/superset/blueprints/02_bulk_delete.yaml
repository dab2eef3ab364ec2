scenario: bulk_delete
description: "Tick two rows, and delete them after typing a word"
steps:
  - { action: click, label: "Dashboards" }
  - { action: click, label: "Bulk select" }
  - { action: check, label: "Scratch one" }
  - { action: check, label: "Scratch two" }
  - { action: verify, text_contains: "2 Selected" }
  - { action: click, label: "Delete", hints: { index: 0 }, note: "The red button; a row shows a bin under the pointer" }
  - { action: fill, label: 'Type "DELETE" to confirm', value: "DELETE" }
  - { action: click, label: "Delete", hints: { section: "Please confirm" } }
  - { action: verify, text_contains: "Deleted 2 dashboards" }
