scenario: rename_rack
description: "Rename a rack after a preview, and edit it"
steps:
  - { action: navigate, path: ["Racks", "Racks"] }
  - { action: select_row, hints: { row: "Rack B1" } }
  - { action: click, label: "Rename Selected" }
  - { action: fill, label: "Find", value: "Rack" }
  - { action: fill, label: "Replace", value: "Cabinet" }
  - { action: check, label: "Use regular expressions", checked: false }
  - { action: click, label: "Preview" }
  - { action: verify, has_rows: [{ Current Name: "Rack B1", New Name: "Cabinet B1" }] }
  - { action: click, label: "Apply" }
  - { action: verify, row_count: 3, has_rows: [{ Name: "Cabinet B1", Site: "Oakhurst" }], lacks_rows: [{ Name: "Rack B1" }] }
  - { action: click, label: "Cabinet B1" }
  - { action: click, label: "Edit" }
  - { action: select, label: "Status", value: "Reserved" }
  - { action: fill, label: "Facility ID", value: "Cage 4" }
  - { action: check, label: "Descending units" }
  - { action: click, label: "Save" }
  - { action: verify, label: "Facility ID", equals: "Cage 4" }
