scenario: create_role
description: "Create a login as a member of a group"
steps:
  - { action: expand, label: "Servers" }
  - { action: click, label: "Login/Group Roles" }
  - { action: navigate, path: ["Object", "Create", "Login/Group Role..."] }
  - { action: fill, label: "Name", value: "edda" }
  - { action: fill, label: "Comments", value: "New buyer" }
  - { action: click, label: "Definition" }
  - { action: fill, label: "Connection limit", value: "3" }
  - { action: click, label: "Privileges" }
  - { action: check, label: "Can login?" }
  - { action: check, label: "Create databases?" }
  - { action: verify, label: "Superuser?", checked: false }
  - { action: click, label: "Membership" }
  - { action: click, label: "Add row", hints: { section: "Member of" } }
  - { action: select, label: "User/Role", value: "buyers", hints: { table: "Member of", row_number: 1 } }
  - { action: check, label: "WITH ADMIN", hints: { table: "Member of", row_number: 1 } }
  - { action: click, label: "Save" }
  - { action: click, label: "Login/Group Roles" }
  - { action: click, label: "Properties" }
  - { action: verify, has_rows: [{ Name: "edda", "Connection limit": "3", "Can login?": "true" }] }
