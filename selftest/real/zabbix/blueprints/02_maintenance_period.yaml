scenario: maintenance_period
description: "Plan maintenance with dates, and a weekly period from a dialog"
steps:
  - { action: navigate, path: ["Configuration", "Maintenance"] }
  - { action: click, label: "Create maintenance period" }
  - { action: fill, label: "Name", value: "Stocktaking" }
  - { action: fill, label: "Active since", value: "2031-03-01 00:00" }
  - { action: fill, label: "Active till", value: "2031-03-31 00:00" }
  - { action: select, label: "Host groups", value: "Warehouse" }
  - { action: click, label: "Add", hints: { index: 0 }, note: "The one under Periods" }
  - { action: select, label: "Period type", value: "Weekly", mode: dropdown }
  - { action: check, label: "Saturday" }
  - { action: click, label: "Add", hints: { section: "Maintenance period" } }
  - { action: verify, text_contains: "At 00:00 Saturday of every week" }
  - { action: click, label: "Add", hints: { index: 2 }, note: "The button at the bottom" }
  - { action: verify, text_contains: "Maintenance added" }
