scenario: link_tickets
description: "Link a ticket to one that a search finds"
steps:
  - { action: navigate, path: ["Tickets", "Status view"] }
  - { action: click, label: "7012" }
  - { action: navigate, path: ["Miscellaneous", "Link"] }
  - { action: switch_window }
  - { action: fill, label: "Title", value: "Refund*" }
  - { action: click, label: "Start search" }
  - { action: verify, table: "Search Result: Ticket", row_count: 2, has_rows: [{ TITLE: "Refund for March", QUEUE: "Billing" }] }
  - { action: select_row, hints: { row: "7008" } }
  - { action: click, label: "Add links" }
  - { action: verify, text_contains: "added successfully" }
  - { action: click, label: "Close this dialog" }
  - { action: switch_window, to: main }
  - { action: verify, table: "Linked Objects", row_count: 1, has_rows: [{ "OBJECT#": "T:7008" }] }
