scenario: place_an_order
description: An order's lines come from a spreadsheet, and its total is right on the screen and in its copy.
source: BUY-140
test_key: BUY-T4
steps:
  - action: navigate
    path: ["Navigator", "Procurement", "New Purchase Order"]
  - action: dismiss             # does nothing on a day when the notice is not there
    text: "Price lists change"
    with: "Got It"
  - action: verify
    label: "Order Date"
    read_only: true
  - action: capture
    label: "Order Date"
    as: ordered
  - action: fill
    label: "Period"
    value: '{{month_start(0, "%b-%y")}}'
  - action: expand
    label: "Delivery"
  - action: fill
    label: "Loading Dock"
    value: "{{dock}}"
  - action: fill
    label: "Deliver By"
    value: "{{date(ordered, 30)}}"
  - action: for_each
    in: order-lines.csv
    steps:
      - { action: click, label: "Add Row" }
      - { action: fill, label: "Item", value: "{{Item}}", hints: { row_number: "{{line}}" } }
      - { action: fill, label: "Quantity", value: "{{Quantity}}", hints: { row_number: "{{line}}" } }
      - { action: fill, label: "Price", value: "{{Price}}", hints: { row_number: "{{line}}" } }
      - { action: verify, label: "Amount", equals_number: "{{calc(Quantity * Price, 2)}}", hints: { row_number: "{{line}}" } }
  - action: click               # one row too many, which the next steps remove
    label: "Add Row"
  - action: verify
    label: "Remove"
    enabled: false
  - action: select_row
    hints: { table: "Order Lines", row_number: last }
  - action: click
    label: "Remove"
  - action: capture
    label: "Order Total"
    as: total
  - action: click
    label: "Place Order"
  - action: verify
    table: "Order Lines"
    row_count: 2
    has_rows: [{ Item: "Brass sheet", Amount: "830.00" }]
    lacks_rows: [{ Amount: "0.00" }]
    sum: { column: "Amount", equals_number: "{{total}}" }
  - action: download
    label: "Download Copy"
    contains: "Total Due {{total}}"
    capture: { from: "Purchase Order *", as: order }
