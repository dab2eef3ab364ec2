scenario: search_and_export
description: "Search by title, and export the result"
steps:
  - { action: navigate, path: ["Tickets", "Search"] }
  - { action: select, label: "Add another attribute", value: "Title" }
  - { action: fill, label: "Title", value: "Refund*" }
  - { action: click, label: "Run search" }
  - { action: verify, row_count: 2, has_rows: [{ "TICKET#": "7007", SENDER: "Orla Marlowe" }, { "TICKET#": "7008", "CUSTOMER ID": "PINION" }] }
  - { action: verify, label: "TITLE", equals: "Refund for April", hints: { row: "7008" } }
  - { action: click, label: "Change search options (last-search)" }
  - { action: verify, label: "Title", equals: "Refund*" }
  - { action: select, label: "Output", value: "CSV" }
  - { action: download, label: "Run search", contains: "Refund for March" }
