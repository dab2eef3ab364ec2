scenario: bulk_close
description: "Close two tickets at once, with a note"
steps:
  - { action: navigate, path: ["Tickets", "Status view"] }
  - { action: select_row, hints: { row: "7004" } }
  - { action: select_row, hints: { row: { TITLE: "Window will not shut" } } }
  - { action: click, label: "Bulk" }
  - { action: switch_window }
  - { action: expand, label: "Add Note" }
  - { action: fill, label: "Subject", value: "Caretaker came" }
  - { action: fill, label: "Text", value: "Both are mended." }
  - { action: select, label: "Next state", value: "closed successful" }
  - { action: click, label: "Execute Bulk Action" }
  - { action: switch_window, to: main }
  - { action: verify, has_rows: [{ "TICKET#": "7006", STATE: "open" }], lacks_rows: [{ "TICKET#": "7004" }, { "TICKET#": "7005" }] }
  - { action: click, label: "Closed tickets" }
  - { action: verify, row_count: 2, has_rows: [{ "TICKET#": "7004", STATE: "closed successful" }, { "TICKET#": "7005", QUEUE: "Facilities" }] }
