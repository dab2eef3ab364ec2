scenario: group_permissions
description: "Tick boxes in a grid by row and column"
steps:
  - { action: navigate, path: ["Settings", "Groups", "Add a group"] }
  - { action: fill, label: "Name", value: "Buyers" }
  - { action: check, label: "Add", hints: { row: "Supplier" } }
  - { action: check, label: "Change", hints: { row: "Supplier" } }
  - { action: check, label: "Delete", hints: { row: "Redirect" } }
  - { action: click, label: "Create" }
  - { action: verify, text_contains: "Group 'Buyers' created." }
