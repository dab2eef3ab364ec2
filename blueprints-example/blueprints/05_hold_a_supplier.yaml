scenario: hold_a_supplier
description: Payments to a supplier are stopped, then released, and the directory is exported.
source: BUY-117
test_key: BUY-T3
tags: [procurement]
steps:
  - action: navigate
    path: ["Navigator", "Procurement", "Suppliers"]
  - action: fill
    label: "Search suppliers"
    value: "Pinion"
    press_enter: true
  - action: click
    label: "Place Hold"
    hints: { row: "Pinion Freight" }
  - action: verify              # the browser's own confirm box is a screen like any other
    text_contains: "Stop all payments to Pinion Freight?"
  - action: click
    label: "OK"
  - action: hover
    label: "On Hold"
  - action: verify
    text_contains: "No payment is made until the hold is released"
  - action: click
    label: "Release Hold"
  - action: verify
    label: "Status"
    hints: { row: "Pinion Freight" }
    equals: "Active"
  - action: download
    label: "Export"
    contains: "S-1007,Pinion Freight"
    as: export
