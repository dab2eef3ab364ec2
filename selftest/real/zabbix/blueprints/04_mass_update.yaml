scenario: mass_update
description: "Tick two rows, and change both in a dialog"
steps:
  - { action: navigate, path: ["Configuration", "Hosts"] }
  - { action: check, label: "till-01" }
  - { action: check, label: "till-03" }
  - { action: click, label: "Mass update" }
  - { action: check, label: "Description" }
  - { action: fill, label: "Description", value: "Replace in spring" }
  - { action: click, label: "Update" }
  - { action: verify, text_contains: "Hosts updated" }
