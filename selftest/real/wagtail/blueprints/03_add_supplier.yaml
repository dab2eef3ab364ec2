scenario: add_supplier
description: "Add a record, and read it back from its row"
steps:
  - { action: navigate, path: ["Suppliers", "Add supplier"] }
  - { action: fill, label: "Name", value: "Vejle Lamps" }
  - { action: select, label: "Country", value: "Denmark" }
  - { action: fill, label: "Contract ends", value: "2031-12-31" }
  - { action: check, label: "Approved" }
  - { action: click, label: "Save" }
  - { action: verify, text_contains: "Supplier 'Vejle Lamps' created." }
  - { action: verify, label: "Contract ends", equals: "Dec. 31, 2031", hints: { row: "Vejle Lamps" } }
