scenario: sale_lines
source: TRY-15
description: "The lines of a sale that is never saved are counted, added up and changed"
steps:
  - { action: navigate, path: ["Sales", "Sales"] }
  - { action: click, label: "New" }
  - { action: select, label: "Party", value: "Acme Corp" }
  - { action: verify, table: "Lines", row_count: 0 }
  - { action: click, label: "New", hints: { section: "Lines" } }
  - { action: select, label: "Product", value: "Desk" }
  - { action: fill, label: "Quantity", value: "4" }
  - { action: click, label: "Add and New" }
  - { action: select, label: "Product", value: "Chair" }
  - { action: fill, label: "Quantity", value: "3" }
  - { action: fill, label: "Unit Price", value: "75" }
  - { action: click, label: "Add" }
  - { action: capture, label: "Total", as: total }
  - action: verify
    table: "Lines"
    row_count: 2
    has_rows: [{ Product: "Chair", Amount: "225.00" }, { Product: "Desk" }]
    lacks_rows: [{ Product: "Paper" }]
    sum: { column: "Amount", equals_number: "{{total}}" }
  - { action: verify, label: "Amount", hints: { table: "Lines", row_number: 1 }, equals_number: "{{calc(4 * 250)}}" }
  - { action: select_row, hints: { table: "Lines", row_number: last }, selected: false }
  - { action: select_row, hints: { table: "Lines", row: { Product: "Desk" } } }
  - { action: click, label: "Delete", hints: { section: "Lines" } }
  - { action: verify, table: "Lines", row_count: 1, sum: { column: "Amount", equals_number: 225 } }
