scenario: create_order
description: "Create an order with a line, picking the customer and the product from their lists"
steps:
  - { action: click, label: "Create Item" }
  - { action: fill, label: "Number", value: "SO-2001" }
  - { action: click, label: "Select an item..." }
  - { action: select_row, hints: { row: "Birch Cafe" } }
  - { action: click, label: "Save" }
  - { action: verify, label: "Customer", equals: "Birch Cafe" }
  - { action: click, label: "Create Item", hints: { section: "Lines" } }
  - { action: click, label: "Select an item..." }
  - { action: click, label: "Floor lamp" }
  - { action: click, label: "Save" }
  - { action: fill, label: "Quantity", value: "3" }
  - { action: fill, label: "Unit Price", value: "95" }
  - { action: click, label: "Save" }
  - { action: verify, table: "Lines", row_count: 1, has_rows: [{ Quantity: "3", Unit Price: "95" }] }
  - { action: click, label: "Save" }
  - { action: verify, has_rows: [{ Number: "SO-2001", Customer: "Birch Cafe", Status: "Draft" }] }
