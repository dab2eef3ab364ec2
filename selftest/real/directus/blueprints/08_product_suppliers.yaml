scenario: product_suppliers
description: "Give a product two suppliers, and take it off sale"
steps:
  - { action: navigate, path: ["Products"] }
  - { action: click, label: "Side table" }
  - { action: verify, label: "Category", equals: "Tables" }
  - { action: capture, label: "Stock", as: stock }
  - { action: fill, label: "Stock", value: "{{calc(stock + 10)}}" }
  - { action: check, label: "Active", checked: false }
  - { action: click, label: "Add Existing" }
  - { action: select_row, hints: { row: "Vejle Works" } }
  - { action: select_row, hints: { row: "Fjord Timber" } }
  - { action: click, label: "Save" }
  - { action: verify, text_contains: "Fjord Timber" }
  - { action: click, label: "Save" }
  - { action: verify, has_rows: [{ Name: "Side table", Stock: "13" }] }
