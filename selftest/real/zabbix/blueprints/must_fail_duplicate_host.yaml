scenario: must_fail_duplicate_host
description: "Refused at step 5, inside a dialog: the name is taken"
steps:
  - { action: navigate, path: ["Configuration", "Hosts"] }
  - { action: click, label: "Create host" }
  - { action: fill, label: "Host name", value: "printer-01" }
  - { action: select, label: "Groups", value: "Shop floor" }
  - { action: click, label: "Add", hints: { section: "New host", index: 1 }, note: "The button; the first adds an interface" }
