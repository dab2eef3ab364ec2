scenario: create_product
description: "Create a product with a category, tags and a description"
steps:
  - { action: navigate, path: ["Products"] }
  - { action: click, label: "Create Item" }
  - { action: fill, label: "Name", value: "Bar stool" }
  - { action: fill, label: "Code", value: "CH-7" }
  - { action: select, label: "Category", value: "Seating" }
  - { action: fill, label: "Price", value: "72.5" }
  - { action: fill, label: "Stock", value: "18" }
  - { action: verify, label: "Active", checked: true }
  - { action: fill, label: "Tags", value: "kitchen", press_enter: true }
  - { action: fill, label: "Description", value: "A tall stool in ash." }
  - { action: click, label: "Save" }
  - { action: verify, has_rows: [{ Name: "Bar stool", Category: "Seating", Code: "CH-7", Price: "72.5" }] }
