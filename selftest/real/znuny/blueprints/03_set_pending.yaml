scenario: set_pending
description: "Put a ticket aside until a day in next year"
steps:
  - { action: navigate, path: ["Tickets", "Status view"] }
  - { action: click, label: "7003" }
  - { action: verify, label: "Customer", equals: "Pinion Freight" }
  - { action: click, label: "Pending" }
  - { action: switch_window }
  - { action: verify, label: "Next state", equals: "pending reminder" }
  - { action: select, label: "Pending date", value: "06", hints: { index: 0 } }
  - { action: select, label: "Pending date", value: "15", hints: { index: 1 } }
  - { action: select, label: "Pending date", value: '{{today(366, "%Y")}}', hints: { index: 2 } }
  - { action: fill, label: "Subject", value: "Waiting for the bank" }
  - { action: fill, label: "Text", value: "Ask again in June." }
  - { action: click, label: "Submit" }
  - { action: switch_window, to: main }
  - { action: verify, label: "State", equals: "pending reminder" }
  - { action: verify, label: "Locked", equals: "lock" }
