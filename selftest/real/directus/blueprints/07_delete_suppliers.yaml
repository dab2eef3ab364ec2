scenario: delete_suppliers
description: "Delete two suppliers, after cancelling once"
steps:
  - { action: navigate, path: ["Suppliers"] }
  - { action: verify, row_count: 5 }
  - { action: select_row, hints: { row: "Old Mill" } }
  - { action: select_row, hints: { row: { City: "Ennis" } } }
  - { action: click, label: "Delete" }
  - { action: verify, text_contains: "Are you sure you want to delete these 2 items?" }
  - { action: click, label: "Cancel" }
  - { action: click, label: "Delete" }
  - { action: click, label: "Delete" }
  - { action: verify, row_count: 3, lacks_rows: [{ Name: "Old Mill" }, { Name: "Old Forge" }] }
