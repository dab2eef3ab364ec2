scenario: flag_and_move
description: "Flag one of two messages with like subjects, and move it through a submenu"
steps:
  - { action: click, label: "Invoice 1041" }
  - { action: verify, text_contains: "The invoice for the stools is due in May." }
  - { action: navigate, path: ["Mark", "As flagged"] }
  - { action: navigate, path: ["More", "Move to..."] }
  - { action: click, label: "Accounts", hints: { index: 1 }, note: "The one in the menu; the first is in the folder list" }
  - { action: verify, text_contains: "Message(s) moved successfully." }
