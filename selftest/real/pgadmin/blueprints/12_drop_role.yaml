scenario: drop_role
description: "Filter the list of roles, and drop one"
steps:
  - { action: expand, label: "Servers" }
  - { action: click, label: "Login/Group Roles" }
  - { action: click, label: "Properties" }
  - { action: verify, has_rows: [{ Name: "temp_clerk", "Can login?": "true" }, { Name: "buyers", "Can login?": "false" }] }
  - { action: fill, label: "Search", value: "temp" }
  - { action: verify, row_count: 1 }
  - { action: select_row, hints: { row: "temp_clerk" } }
  - { action: click, label: "Drop" }
  - { action: click, label: "Cancel" }
  - { action: verify, has_rows: [{ Name: "temp_clerk" }] }
  - { action: click, label: "Drop" }
  - { action: click, label: "Drop" }
  - { action: verify, lacks_rows: [{ Name: "temp_clerk" }] }
