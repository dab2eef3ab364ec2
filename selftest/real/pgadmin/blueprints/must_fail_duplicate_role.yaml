scenario: must_fail_duplicate_role
description: "Refused at step 8: another role has the name"
steps:
  - { action: expand, label: "Servers" }
  - { action: click, label: "Login/Group Roles" }
  - { action: navigate, path: ["Object", "Create", "Login/Group Role..."] }
  - { action: fill, label: "Name", value: "auditors" }
  - { action: fill, label: "Comments", value: "Second group" }
  - { action: click, label: "Privileges" }
  - { action: check, label: "Can login?" }
  - { action: click, label: "Save" }
