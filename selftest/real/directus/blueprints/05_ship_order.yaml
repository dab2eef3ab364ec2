scenario: ship_order
description: "Check an order, and ship it on a day picked from the calendar"
steps:
  - { action: click, label: "SO-1001" }
  - { action: verify, label: "Customer", equals: "Alder Hotels" }
  - { action: verify, label: "Amount Paid", equals_number: 250 }
  - { action: verify, label: "Amount Paid", read_only: true }
  - { action: verify, label: "Order Date", equals: "March 2nd, 2026" }
  - { action: verify, label: "Save", enabled: false }
  - { action: select, label: "Status", value: "Shipped" }
  - { action: click, label: "Delivery Date" }
  - { action: click, label: "15" }
  - { action: verify, label: "Delivery Date", contains: "15th" }
  - { action: fill, label: "Notes", value: "Leave at the side door" }
  - { action: click, label: "Save" }
  - { action: verify, label: "Status", hints: { row: "SO-1001" }, equals: "Shipped" }
