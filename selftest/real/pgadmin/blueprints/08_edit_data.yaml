scenario: edit_data
description: "Change a supplier's city in the data grid"
steps:
  - { action: expand, label: "Servers" }
  - { action: expand, label: "Databases" }
  - { action: expand, label: "shop" }
  - { action: expand, label: "Schemas" }
  - { action: expand, label: "Tables" }
  - { action: click, label: "suppliers" }
  - { action: navigate, path: ["Object", "View/Edit Data", "All Rows"] }
  - { action: verify, table: "Data Output", row_count: 4, has_rows: [{ name: "Como Silk", city: "Como" }] }
  - { action: verify, label: "Save Data Changes", enabled: false }
  - { action: fill, label: "city", value: "Milan", hints: { row: "Como Silk" }, press_enter: true }
  - { action: click, label: "Save Data Changes" }
  - { action: verify, text_contains: "Data saved successfully" }
  - { action: verify, label: "city", equals: "Milan", hints: { row: "Como Silk" } }
