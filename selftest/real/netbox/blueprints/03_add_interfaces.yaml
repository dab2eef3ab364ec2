scenario: add_interfaces
description: "Add three interfaces from a menu, and change two of them together"
steps:
  - { action: navigate, path: ["Devices", "Devices"] }
  - { action: click, label: "sea-sw1" }
  - { action: click, label: "Add Components" }
  - { action: click, label: "Interfaces" }
  - { action: fill, label: "Name", value: "uplink[1-3]" }
  - { action: select, label: "Type", value: "10GBASE-T (10GE)" }
  - { action: click, label: "Create", hints: { index: 1 } }
  - { action: verify, row_count: 5, has_rows: [{ Name: "uplink3", Type: "10GBASE-T (10GE)" }] }
  - { action: select_row, hints: { row: "uplink1" } }
  - { action: select_row, hints: { row: "uplink3" } }
  - { action: click, label: "Edit Selected" }
  - { action: fill, label: "MTU", value: "9000" }
  - { action: click, label: "Apply" }
  - { action: verify, has_rows: [{ Name: "uplink1", MTU: "9000" }, { Name: "uplink3", MTU: "9000" }], lacks_rows: [{ Name: "uplink2", MTU: "9000" }] }
