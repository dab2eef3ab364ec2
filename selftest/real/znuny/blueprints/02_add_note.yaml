scenario: add_note
description: "Add a note with a file and the time spent"
steps:
  - { action: navigate, path: ["Tickets", "Status view"] }
  - { action: click, label: "7001" }
  - { action: verify, label: "Accounted time", equals: "0" }
  - { action: navigate, path: ["Communication", "Note"] }
  - { action: switch_window }
  - { action: fill, label: "Subject", value: "Parts ordered" }
  - { action: fill, label: "Text", value: "Two rollers are on their way." }
  - { action: upload, label: "Attachments", file: "parts.csv" }
  - { action: check, label: "Is visible for customer" }
  - { action: fill, label: "Time units (work units)", value: "15" }
  - { action: click, label: "Submit" }
  - { action: switch_window, to: main }
  - { action: verify, table: "Article Overview", row_count: 2, has_rows: [{ SENDER: "Tess Arden", SUBJECT: "Parts ordered" }] }
  - { action: verify, label: "Accounted time", equals_number: 15 }
  - { action: verify, text_contains: "Two rollers are on their way." }
