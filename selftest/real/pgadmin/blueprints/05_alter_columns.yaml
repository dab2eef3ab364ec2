scenario: alter_columns
description: "Change one column of a table and remove another"
steps:
  - { action: expand, label: "Servers" }
  - { action: expand, label: "Databases" }
  - { action: expand, label: "shop" }
  - { action: expand, label: "Schemas" }
  - { action: expand, label: "Tables" }
  - { action: click, label: "orders" }
  - { action: navigate, path: ["Object", "Properties..."] }
  - { action: verify, label: "Schema", equals: "public" }
  - { action: fill, label: "Comment", value: "One row for each order" }
  - { action: click, label: "Columns" }
  - { action: verify, table: "Columns", row_count: 4, has_rows: [{ Name: "id", "Primary key?": "true" }] }
  - { action: fill, label: "Default", value: "'Open'", hints: { row: "status" } }
  - { action: check, label: "Not NULL?", checked: false, hints: { row: "supplier_id" } }
  - { action: click, label: "Delete row", hints: { row: "ordered_on" } }
  - { action: click, label: "Yes" }
  - { action: verify, table: "Columns", lacks_rows: [{ Name: "ordered_on" }] }
  - { action: click, label: "Save" }
  - { action: click, label: "Properties" }
  - { action: verify, label: "Comment", equals: "One row for each order" }
