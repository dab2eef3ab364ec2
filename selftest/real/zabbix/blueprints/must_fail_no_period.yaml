scenario: must_fail_no_period
description: "Refused at step 5, with a banner on the form: there is no period"
steps:
  - { action: navigate, path: ["Configuration", "Maintenance"] }
  - { action: click, label: "Create maintenance period" }
  - { action: fill, label: "Name", value: "Never" }
  - { action: select, label: "Host groups", value: "Warehouse" }
  - { action: click, label: "Add", hints: { index: 2 }, note: "The button at the bottom" }
