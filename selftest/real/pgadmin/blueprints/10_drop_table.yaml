scenario: drop_table
description: "Drop a table from the list of tables"
steps:
  - { action: expand, label: "Servers" }
  - { action: expand, label: "Databases" }
  - { action: expand, label: "shop" }
  - { action: expand, label: "Schemas" }
  - { action: expand, label: "Tables" }
  - { action: click, label: "Properties" }
  - { action: verify, has_rows: [{ Name: "old_quotes", Owner: "postgres" }, { Name: "suppliers", Comment: "Firms that we buy from" }] }
  - { action: verify, label: "Drop", enabled: false }
  - { action: select_row, hints: { row: "old_quotes" } }
  - { action: click, label: "Drop" }
  - { action: verify, text_contains: "Are you sure you want to drop all the selected objects?" }
  - { action: click, label: "Drop" }
  - { action: verify, has_rows: [{ Name: "orders" }], lacks_rows: [{ Name: "old_quotes" }] }
