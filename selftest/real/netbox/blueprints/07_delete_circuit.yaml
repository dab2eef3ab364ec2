scenario: delete_circuit
description: "Start to delete one circuit and cancel, then delete another"
steps:
  - { action: navigate, path: ["Circuits", "Circuits"] }
  - { action: click, label: "BT-1002" }
  - { action: click, label: "Delete" }
  - { action: verify, text_contains: "Are you sure you want to delete circuit BT-1002" }
  - { action: click, label: "Cancel" }
  - { action: click, label: "Braga Telecom", hints: { index: 0 } }
  - { action: click, label: "BT-1003" }
  - { action: click, label: "Delete" }
  - { action: fill, label: "Changelog message", value: "Contract ended" }
  - { action: click, label: "Delete" }
  - { action: verify, has_rows: [{ Circuit ID: "BT-1002" }], lacks_rows: [{ Circuit ID: "BT-1003" }] }
