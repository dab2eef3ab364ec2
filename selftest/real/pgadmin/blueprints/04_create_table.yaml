scenario: create_table
description: "Create a table with two columns"
steps:
  - { action: expand, label: "Servers" }
  - { action: expand, label: "Databases" }
  - { action: expand, label: "shop" }
  - { action: expand, label: "Schemas" }
  - { action: navigate, path: ["Object", "Create", "Table..."] }
  - { action: fill, label: "Name", value: "deliveries" }
  - { action: click, label: "Columns" }
  - { action: click, label: "Add row" }
  - { action: fill, label: "Name", value: "id", hints: { table: "Columns", row_number: 1 } }
  - { action: select, label: "Data type", value: "integer", hints: { table: "Columns", row_number: 1 } }
  - { action: check, label: "Primary key?", hints: { table: "Columns", row_number: 1 } }
  - { action: click, label: "Add row" }
  - { action: fill, label: "Name", value: "weight", hints: { table: "Columns", row_number: last } }
  - { action: select, label: "Data type", value: "numeric", hints: { row: "weight" } }
  - { action: fill, label: "Length/Precision", value: "8", hints: { row: "weight" } }
  - { action: fill, label: "Scale", value: "3", hints: { row: "weight" } }
  - { action: verify, table: "Columns", row_count: 2, has_rows: [{ Name: "id", "Data type": "integer" }, { Name: "weight", Scale: "3" }] }
  - { action: click, label: "Save" }
  - { action: wait_for, label: "deliveries" }
