scenario: preferences
description: "Change a drop-down, a number and a switch"
steps:
  - { action: navigate, path: ["Settings", "Preferences", "Mailbox View"] }
  - { action: select, label: "Expand message threads", value: "all threads" }
  - { action: fill, label: "Rows per page", value: "30" }
  - { action: check, label: "Check all folders for new messages" }
  - { action: click, label: "Save" }
  - { action: verify, text_contains: "Successfully saved." }
  - { action: verify, label: "Rows per page", equals: "30" }
