scenario: user_group
description: "Create a user group, with a look-up dialog and a permission"
steps:
  - { action: navigate, path: ["Administration", "User groups"] }
  - { action: click, label: "Create user group" }
  - { action: fill, label: "Group name", value: "Storekeepers" }
  - { action: click, label: "Select" }
  - { action: check, label: "guest" }
  - { action: click, label: "Select", hints: { section: "Users" } }
  - { action: click, label: "Permissions" }
  - { action: select, label: "type here to search", value: "Warehouse" }
  - { action: click, label: "Read" }
  - { action: click, label: "Add", hints: { index: 0 }, note: "The link that adds the permission" }
  - { action: verify, text_contains: "Warehouse" }
  - { action: click, label: "Add", hints: { index: 1 }, note: "The button" }
  - { action: verify, text_contains: "User group added" }
