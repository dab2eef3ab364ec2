scenario: batch_cancel
description: "Cancel two orders at once"
steps:
  - { action: verify, has_rows: [{ Number: "SO-1004", Status: "Confirmed" }, { Number: "SO-1005", Status: "Confirmed" }] }
  - { action: select_row, hints: { row: "SO-1004" } }
  - { action: select_row, hints: { row: "SO-1005" } }
  - { action: click, label: "Edit" }
  - { action: verify, text_contains: "Batch Editing 2 Items" }
  - { action: check, label: "Status" }
  - { action: select, label: "Status", value: "Cancelled" }
  - { action: click, label: "Save" }
  - { action: verify, has_rows: [{ Number: "SO-1004", Status: "Cancelled" }, { Number: "SO-1005", Status: "Cancelled" }], lacks_rows: [{ Number: "SO-1006", Status: "Cancelled" }] }
