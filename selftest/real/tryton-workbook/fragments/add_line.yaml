takes: { product: , quantity: , price: }
steps:
  - { action: click, label: "New", hints: { section: "Lines" } }
  - { action: select, label: "Product", value: "{{product}}" }
  - { action: fill, label: "Quantity", value: "{{quantity}}" }
  - { action: fill, label: "Unit Price", value: "{{price}}" }
  - { action: click, label: "Add" }
  - action: verify
    label: "Amount"
    hints: { table: "Lines", row_number: last }
    equals_number: "{{calc(quantity * price, 2)}}"
