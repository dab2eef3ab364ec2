scenario: hand_over
description: "Move a ticket to another queue, and give it to a colleague"
steps:
  - { action: navigate, path: ["Tickets", "Status view"] }
  - { action: click, label: "7009" }
  - { action: verify, label: "Queue", equals: "Hardware" }
  - { action: select, label: "- Move -", value: "Facilities" }
  - { action: verify, label: "Queue", equals: "Facilities" }
  - { action: navigate, path: ["People", "Owner"] }
  - { action: switch_window }
  - { action: select, label: "New Owner", value: "Clara Voss" }
  - { action: fill, label: "Subject", value: "Over to Clara" }
  - { action: fill, label: "Text", value: "It is the wall socket." }
  - { action: click, label: "Submit" }
  - { action: switch_window, to: main }
  - { action: verify, label: "Owner", equals: "Clara Voss" }
  - { action: verify, label: "Owner", read_only: true }
