scenario: change_order_lines
description: "Change one line of an order, and remove another"
steps:
  - { action: click, label: "SO-1002" }
  - { action: verify, table: "Lines", row_count: 3 }
  - { action: click, label: "Oak chair XL" }
  - { action: verify, label: "Product", equals: "Oak chair XL" }
  - { action: verify, label: "Unit Price", equals_number: 150 }
  - { action: fill, label: "Quantity", value: "5" }
  - { action: click, label: "Save" }
  - { action: click, label: "Remove Item", hints: { row: "Desk lamp" } }
  - { action: click, label: "Save" }
  - { action: click, label: "SO-1002" }
  - { action: verify, table: "Lines", row_count: 2, has_rows: [{ Name: "Oak chair XL", Quantity: "5" }], lacks_rows: [{ Name: "Desk lamp" }] }
  - { action: verify, table: "Lines", sum: { column: "Quantity", equals_number: 11 } }
