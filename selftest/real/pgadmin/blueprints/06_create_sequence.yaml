scenario: create_sequence
description: "Create a sequence that belongs to a column"
steps:
  - { action: expand, label: "Servers" }
  - { action: expand, label: "Databases" }
  - { action: expand, label: "shop" }
  - { action: expand, label: "Schemas" }
  - { action: navigate, path: ["Object", "Create", "Sequence..."] }
  - { action: fill, label: "Name", value: "order_numbers" }
  - { action: click, label: "Definition" }
  - { action: fill, label: "Increment", value: "10" }
  - { action: fill, label: "Start", value: "6000" }
  - { action: fill, label: "Maximum", value: "9990" }
  - { action: check, label: "Cycled" }
  - { action: select, label: "Table", value: "orders" }
  - { action: select, label: "Column", value: "id" }
  - { action: click, label: "SQL", hints: { section: "Create - Sequence" } }
  - { action: verify, text_contains: "INCREMENT 10" }
  - { action: click, label: "Save" }
  - { action: wait_for, label: "order_numbers" }
